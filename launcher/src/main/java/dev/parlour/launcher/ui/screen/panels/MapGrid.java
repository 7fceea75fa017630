package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Place;

/**
 * Where the places of a map fall on a canvas.
 *
 * @param gapDown the rows between two places
 * @param left the column at which the map's first column starts
 * @param top the row of the map's row 0
 */
record MapGrid(MapColumns columns, int gapDown, long left, long top) {
    /** The rows between two places, where there is room. */
    static final int GAP_DOWN = 3;

    /** A coordinate limit that is outside every canvas, but small enough not to overflow. */
    private static final int FAR = 1_000_000;

    int x(Place place) {
        return (int) ScrollAxis.clamp(left + columns.start(place), -FAR, FAR);
    }

    int width(Place place) {
        return columns.width(place);
    }

    int y(Place place) {
        return (int) ScrollAxis.clamp(top + (long) place.row() * (1 + gapDown), -FAR, FAR);
    }

    /** Returns whether any of a place is on the canvas, or within some rows and columns of it. */
    boolean shows(Place place, Canvas canvas, int margin) {
        return x(place) + width(place) + margin > 0
                && x(place) - margin < canvas.width()
                && y(place) + margin >= 0
                && y(place) - margin < canvas.height();
    }
}
