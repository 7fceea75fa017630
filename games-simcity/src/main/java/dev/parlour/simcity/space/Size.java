package dev.parlour.simcity.space;

/** How far an item reaches from its position: a rectangle or a box. */
public sealed interface Size permits FlatSize, SolidSize {
    /** Returns the metres along x. */
    double width();

    /** Returns the metres along y. */
    double depth();
}
