package dev.parlour.adventure.internal.map;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.view.Link;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * The map of the visited locations. It shows nothing else, so it has no spoilers.
 *
 * @param seen the visible exits of each visited location, in the order of the first visits
 * @param isTaken whether the player knows where an exit of a location leads
 */
public record Automap(
        WorldDefinition world,
        String here,
        Map<String, List<Exit>> seen,
        Predicate<Exit> isLocked,
        BiPredicate<String, Exit> isTaken) {
    /** Returns the map to draw, which has one link for both ways of a passage. */
    public PlaceMap panel() {
        List<Link> links = new ArrayList<>();
        Set<String> drawn = new HashSet<>();
        seen.forEach((id, exits) -> {
            for (Exit exit : exits) {
                Optional<Exit> back = isTaken.test(id, exit) ? wayBack(id, exit) : Optional.empty();
                if (back.isEmpty() || !drawn.contains(exit.to())) {
                    boolean locked =
                            isLocked.test(exit) || back.filter(isLocked).isPresent();
                    links.add(link(id, exit, locked));
                }
            }
            drawn.add(id);
        });
        return PlaceMap.of("Map", places(), links);
    }

    /** Returns the map to read, which lists every way out of every place. */
    public String text() {
        List<Link> links = new ArrayList<>();
        seen.forEach((id, exits) -> exits.forEach(exit -> links.add(link(id, exit, isLocked.test(exit)))));
        return PlaceMap.of("Map", places(), links).text().strip();
    }

    private List<Place> places() {
        List<Place> places = new ArrayList<>();
        MapLayout.of(known()).forEach((id, square) -> {
            Place place = Place.of(id, world.location(id).name(), square.row(), square.column());
            places.add(id.equals(here) ? place.current() : place.withClick("go to " + Nouns.ID_PREFIX + id));
        });
        return places;
    }

    /** Returns the exits with no destination on those not yet taken, so that not even the layout gives one away. */
    private Map<String, List<Exit>> known() {
        Map<String, List<Exit>> known = new LinkedHashMap<>();
        seen.forEach((id, exits) -> known.put(
                id,
                exits.stream()
                        .map(exit -> isTaken.test(id, exit) ? exit : new Exit(exit.direction(), "", List.of()))
                        .toList()));
        return known;
    }

    private Link link(String from, Exit exit, boolean locked) {
        Direction direction = exit.direction();
        Link link = Link.of(from, direction.word(), direction.rowStep(), direction.columnStep());
        if (isTaken.test(from, exit)) {
            List<Exit> beyond = seen.getOrDefault(exit.to(), List.of());
            link = link.leadingTo(exit.to());
            link = beyond.stream().anyMatch(back -> back.to().equals(from)) ? link : link.oneWay();
        }
        return locked ? link.locked() : link;
    }

    private Optional<Exit> wayBack(String from, Exit exit) {
        return seen.getOrDefault(exit.to(), List.of()).stream()
                .filter(back -> back.direction() == exit.direction().opposite()
                        && back.to().equals(from))
                .findFirst();
    }
}
