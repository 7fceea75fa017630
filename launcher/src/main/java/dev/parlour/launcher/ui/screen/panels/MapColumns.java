package dev.parlour.launcher.ui.screen.panels;

import static java.util.Objects.requireNonNull;

import dev.parlour.core.view.Place;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The columns of a map, each as wide as its own longest name. */
final class MapColumns {
    /** The characters between two places. */
    static final int GAP = 5;

    private static final int NARROWEST = 14;
    private static final int WIDEST = 30;
    private static final int ZOOM_STEP = 4;

    /** The brackets around a name, and the mark of the current place. */
    private static final int TRIMMINGS = 4;

    /** The characters of each neighbouring column that stay visible beside a wide one. */
    private static final int GLIMPSE = 8;

    private record Span(long start, int width) {}

    private final int narrowest;
    private final NavigableMap<Integer, Span> spans = new TreeMap<>();

    /** Lays out some places, of which there is at least one, for a canvas of some width. Each step of zooming out narrows them. */
    MapColumns(List<Place> places, int room, int zoomedOut) {
        narrowest = NARROWEST - zoomedOut * ZOOM_STEP;
        long widest = zoomedOut > 0 ? narrowest : Math.min(WIDEST, room - 2 * (GAP + GLIMPSE));
        Map<Integer, Integer> needs = new TreeMap<>();
        places.forEach(place -> needs.merge(place.column(), Canvas.width(place.name()) + TRIMMINGS, Math::max));
        needs.forEach((column, need) -> {
            long start = spans.isEmpty() ? 0 : span(column).start();
            spans.put(column, new Span(start, (int) Math.max(narrowest, Math.min(need, widest))));
        });
    }

    long width() {
        Span last = spans.lastEntry().getValue();
        return last.start() + last.width();
    }

    int width(Place place) {
        return span(place.column()).width();
    }

    long start(Place place) {
        return span(place.column()).start();
    }

    /** Returns the middle of any column from the first to the last, even one with no place in it. */
    long middle(int column) {
        Span span = span(column);
        return span.start() + span.width() / 2;
    }

    private Span span(int column) {
        Map.Entry<Integer, Span> nearest = requireNonNull(spans.floorEntry(column));
        Span span = nearest.getValue();
        long empty = column - 1L - nearest.getKey();
        return empty < 0 ? span : new Span(span.start() + span.width() + GAP + empty * (narrowest + GAP), narrowest);
    }
}
