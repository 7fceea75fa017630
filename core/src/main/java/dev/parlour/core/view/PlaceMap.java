package dev.parlour.core.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A panel that shows a map of named {@link Place}s on a grid, and the {@link Link}s between them. */
public final class PlaceMap extends Panel {
    private final List<Place> places;
    private final List<Link> links;
    private final Map<String, Place> byId = new HashMap<>();

    private PlaceMap(String title, List<Place> places, List<Link> links) {
        super(title);
        this.places = List.copyOf(places);
        this.links = List.copyOf(links);
        for (Place place : places) {
            if (byId.put(place.id(), place) != null) {
                throw new IllegalArgumentException("Two places have the id " + place.id());
            }
        }
        for (Link link : links) {
            place(link.from());
            link.to().ifPresent(this::place);
        }
    }

    /**
     * Returns a map. Give each place a different position, and list a two-way link only once.
     *
     * @throws IllegalArgumentException if two places have the same id, or a link refers to an unknown place
     */
    public static PlaceMap of(String title, List<Place> places, List<Link> links) {
        return new PlaceMap(title, places, links);
    }

    /** Returns the places. */
    public List<Place> places() {
        return places;
    }

    /** Returns the links. */
    public List<Link> links() {
        return links;
    }

    /**
     * Returns the place with the given id.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Place place(String id) {
        Place place = byId.get(id);
        if (place == null) {
            throw new IllegalArgumentException("No place has the id " + id);
        }
        return place;
    }

    /** Returns a line for each place, with the links that start there. */
    @Override
    public String text() {
        Map<String, List<Link>> leaving = links.stream().collect(groupingBy(Link::from));
        StringBuilder text = new StringBuilder();
        for (Place place : places) {
            String ways = leaving.getOrDefault(place.id(), List.of()).stream()
                    .map(this::describe)
                    .collect(joining(", "));
            text.append(place.name()).append(place.isCurrent() ? " (you are here)" : "");
            text.append(ways.isEmpty() ? "" : ": " + ways).append('\n');
        }
        return text.toString();
    }

    private String describe(Link link) {
        return link.label()
                + link.to().map(id -> " to " + place(id).name()).orElse(" (unexplored)")
                + (link.isOneWay() ? " (one way)" : "")
                + (link.isLocked() ? " (locked)" : "");
    }
}
