package dev.parlour.simcity.space;

/** One point, on the ground or in space. An item's position is its lowest corner. */
public sealed interface Position permits FlatPosition, SolidPosition {
    /** Returns the metres along the game space's width. */
    double x();

    /** Returns the metres along the game space's depth. */
    double y();
}
