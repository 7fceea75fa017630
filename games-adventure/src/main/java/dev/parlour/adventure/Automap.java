package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Nouns;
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

/** The map of what has been seen. It knows only the visited places and their visible exits, so it spoils nothing. */
final class Automap {
    private final Atlas atlas;
    private final Gates gates;
    private final String here;
    private final Map<String, List<Exit>> seen = new LinkedHashMap<>();

    Automap(Journey journey) {
        this.atlas = journey.atlas();
        this.gates = journey.gates();
        this.here = journey.location();
        journey.progress().visited().forEach(id -> seen.put(id, gates.visible(atlas.location(id))));
    }

    /** Returns the map to draw, which has one link for both ways of a passage. */
    PlaceMap panel() {
        List<Link> links = new ArrayList<>();
        Set<String> drawn = new HashSet<>();
        seen.forEach((id, exits) -> {
            for (Exit exit : exits) {
                Optional<Exit> back = wayBack(id, exit);
                if (back.isEmpty() || !drawn.contains(exit.to())) {
                    links.add(link(
                            id,
                            exit,
                            gates.isShut(exit) || back.filter(gates::isShut).isPresent()));
                }
            }
            drawn.add(id);
        });
        return PlaceMap.of("Map", places(), links);
    }

    /** Returns the map to read, which lists every way out of every place. */
    String words() {
        List<Link> links = new ArrayList<>();
        seen.forEach((id, exits) -> exits.forEach(exit -> links.add(link(id, exit, gates.isShut(exit)))));
        return PlaceMap.of("Map", places(), links).text().strip();
    }

    private List<Place> places() {
        List<Place> places = new ArrayList<>();
        Layout.of(seen).forEach((id, square) -> {
            Place place = Place.of(id, atlas.location(id).name(), square.row(), square.column());
            places.add(id.equals(here) ? place.current() : place.withClick("go to " + Nouns.EXACTLY + id));
        });
        return places;
    }

    private Link link(String from, Exit exit, boolean isLocked) {
        Direction direction = exit.direction();
        Link link = Link.of(from, direction.word(), direction.rowStep(), direction.columnStep());
        List<Exit> beyond = seen.get(exit.to());
        if (beyond != null) {
            link = link.leadingTo(exit.to());
            link = beyond.stream().anyMatch(back -> back.to().equals(from)) ? link : link.oneWay();
        }
        return isLocked ? link.locked() : link;
    }

    private Optional<Exit> wayBack(String from, Exit exit) {
        return seen.getOrDefault(exit.to(), List.of()).stream()
                .filter(back -> back.direction() == exit.direction().opposite()
                        && back.to().equals(from))
                .findFirst();
    }
}
