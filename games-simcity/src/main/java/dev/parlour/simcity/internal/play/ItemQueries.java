package dev.parlour.simcity.internal.play;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import dev.parlour.simcity.City;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Vehicle;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The commands that describe items, in a sandbox and in a town alike. */
public final class ItemQueries {
    private ItemQueries() {}

    public static List<CityCommand<City>> all() {
        return List.of(new Info(), new ListItems());
    }

    public static final class Info extends CityCommand<City> {
        public Info() {
            super(
                    City.class,
                    Usage.of("info", "Show an item's type, position, size and cost.")
                            .withArguments("ID")
                            .readOnly());
        }

        @Override
        protected Reply execute(City city, Arguments args) throws SyntaxException {
            long id = args.wholeNumber("ID");
            args.end();
            return Reply.told(find(city.space(), id).toString());
        }
    }

    public static final class ListItems extends CityCommand<City> {
        private static final int PAGE = 1000;

        public ListItems() {
            super(
                    City.class,
                    Usage.of("list", "Show all items, or those of one kind, or those from a number on.")
                            .withArguments("[KIND] [FROM]")
                            .readOnly());
        }

        @Override
        protected Reply execute(City city, Arguments args) throws SyntaxException {
            Optional<Kind> kind = args.hasNext() && !args.hasNumber() ? Optional.of(args.kind()) : Optional.empty();
            int from = args.hasNext() ? clamped(args.wholeNumber("FROM")) : 1;
            args.end();

            Predicate<Item> wanted = item -> kind.isEmpty() || item.getKind() == kind.get();
            Stream<Vehicle> traffic =
                    kind.isPresent() && from == 1 ? city.traffic().filter(wanted) : Stream.empty();
            List<Item> items = Stream.concat(city.space().items().tailMap(from).values().stream(), traffic.limit(PAGE))
                    .filter(wanted)
                    .limit(PAGE + 1)
                    .toList();
            if (items.isEmpty()) {
                return Reply.told("There is nothing to list. Type help to see what you can build.");
            }
            String page = items.stream().limit(PAGE).map(Item::toString).collect(joining("\n"));
            String next = "For more, type: list " + kind.map(only -> only + " ").orElse("");
            return items.size() <= PAGE
                    ? Reply.told(page)
                    : Reply.told(page, next + items.get(PAGE).getId());
        }
    }

    /** Returns the item with a number that the player typed, or refuses. */
    public static Item find(GameSpace space, long id) {
        Item item = space.items().get(clamped(id));
        if (item == null) {
            throw new RefusedException("There is no item " + id + ". Type list to see the numbers.");
        }
        return item;
    }

    /** Clamps an id to the range of an int. No item has the id 0 or the largest int. */
    private static int clamped(long id) {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, id));
    }
}
