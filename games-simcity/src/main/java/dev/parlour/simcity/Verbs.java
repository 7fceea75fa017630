package dev.parlour.simcity;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Reply;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.Vehicle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The five commands that work on items. */
final class Verbs {
    private Verbs() {}

    static List<Verb<City>> all() {
        return List.of(new Add(), new Move(), new Remove(), new Info(), new Listing());
    }

    /** Adds an item of the kind that the line names. */
    public static final class Add extends Verb<City> {
        public Add() {
            super(
                    City.class,
                    "add",
                    "KIND X Y ...",
                    "Add a road, building, tree, car, truck or plane; add alone shows how.");
        }

        @Override
        Reply carryOut(City city, Words words) throws MalformedException {
            GameSpace space = free(city);
            if (!words.hasNext()) {
                throw new MalformedException(Stream.of(Kind.values())
                        .map(ItemLine::form)
                        .collect(joining("\n  ", "Say what to add, and where:\n  ", "")));
            }
            return Reply.changed("Added " + space.add(ItemLine.read(words)) + ".");
        }
    }

    /** Moves a vehicle. */
    public static final class Move extends Verb<City> {
        public Move() {
            super(
                    City.class,
                    "move",
                    "ID X Y [Z]",
                    "Drive a car or a truck along the roads, or fly a plane in a straight line.");
        }

        @Override
        Reply carryOut(City city, Words words) throws MalformedException {
            GameSpace space = free(city);
            if (!words.hasNext()) {
                return Reply.refused("Which vehicle? Add a car, a truck or a plane first, or take one's "
                        + "number from list. Type: move ID X Y [Z]");
            }
            long id = words.whole("ID");
            double x = words.number("X");
            double y = words.number("Y");
            boolean hasZ = words.hasNext();
            double z = hasZ ? words.number("Z") : 0;
            words.end();

            Item item = find(space, id);
            Position from = item.getPosition();
            if (!(item instanceof Vehicle vehicle)) {
                return Reply.refused(
                        "Only vehicles move, and " + name(item) + " is fixed. Remove it and add another instead.");
            }
            if (hasZ && vehicle instanceof Plane plane) {
                plane.move(new SolidPosition(x, y, z));
            } else if (z == 0) {
                vehicle.move(new FlatPosition(x, y));
            } else {
                return Reply.refused("Only planes leave the ground. Move " + name(item) + " with an X and a Y alone.");
            }
            return Reply.changed("Moved " + name(item) + " from " + from + " to " + item.getPosition() + ".");
        }
    }

    /** Takes an item away. */
    public static final class Remove extends Verb<City> {
        public Remove() {
            super(City.class, "remove", "ID", "Take an item away.");
        }

        @Override
        Reply carryOut(City city, Words words) throws MalformedException {
            GameSpace space = free(city);
            Item item = only(space, words);
            String name = name(item);
            space.remove(item);
            return Reply.changed("Removed " + name + ".");
        }
    }

    /** Describes one item. */
    public static final class Info extends Verb<City> {
        public Info() {
            super(City.class, "info", "ID", "Show an item's type, position, size and cost.");
        }

        @Override
        Reply carryOut(City city, Words words) throws MalformedException {
            GameSpace space = city.space();
            return Reply.told(only(space, words).toString());
        }
    }

    /** Describes the items, a page at a time. */
    public static final class Listing extends Verb<City> {
        private static final int PAGE = 1000;

        public Listing() {
            super(
                    City.class,
                    "list",
                    "[KIND] [FROM]",
                    "Show all items, or those of one kind, or those from a number on.");
        }

        @Override
        Reply carryOut(City city, Words words) throws MalformedException {
            GameSpace space = city.space();
            Optional<Kind> kind = words.hasNext() && !words.hasNumber() ? Optional.of(words.kind()) : Optional.empty();
            int from = words.hasNext() ? clamped(words.whole("FROM")) : 1;
            words.end();

            List<Item> items = Stream.<Item>concat(
                            space.items().tailMap(from).values().stream(),
                            kind.isPresent() && from == 1
                                    ? city.traffic()
                                            .filter(one -> one.getKind() == kind.get())
                                            .limit(PAGE)
                                    : Stream.empty())
                    .filter(item -> kind.isEmpty() || item.getKind() == kind.get())
                    .limit(PAGE + 1)
                    .toList();
            if (items.isEmpty()) {
                return Reply.told("There is nothing to list. Type add to see what you can build.");
            }
            String page = items.stream().limit(PAGE).map(Item::toString).collect(joining("\n"));
            return items.size() <= PAGE
                    ? Reply.told(page)
                    : Reply.told(
                            page,
                            "For more, type: list "
                                    + kind.map(only -> only + " ").orElse("")
                                    + items.get(PAGE).getId());
        }
    }

    /** Returns the space to change at will, which a town's is not: its traffic and its money depend on the lots. */
    private static GameSpace free(City city) {
        if (city instanceof Mayoralty) {
            throw new IllegalArgumentException("A town is built with road, home, shop, factory, park, airport and "
                    + "bulldoze. To add, move and remove items at will, play the world empty or demo.");
        }
        return city.space();
    }

    private static Item only(GameSpace space, Words words) throws MalformedException {
        long id = words.whole("ID");
        words.end();
        return find(space, id);
    }

    private static Item find(GameSpace space, long id) {
        Item item = space.items().get(clamped(id));
        if (item == null) {
            throw new IllegalArgumentException("There is no item " + id + ". Type list to see the numbers.");
        }
        return item;
    }

    /** No item has either of the numbers at the ends. */
    private static int clamped(long id) {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, id));
    }

    private static String name(Item item) {
        return item.getKind() + " " + item.getId();
    }
}
