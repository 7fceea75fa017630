package dev.parlour.simcity.internal.scene;

import dev.parlour.simcity.space.Size;
import java.util.Locale;

/** The way that a vehicle faces. North is up the map. */
public enum Heading {
    EAST(0),
    SOUTH(90),
    WEST(180),
    NORTH(270);

    final int degrees;

    Heading(int degrees) {
        this.degrees = degrees;
    }

    /** Returns the way that an item faces until it is turned: along its longer side. */
    public static Heading usual(Size size) {
        return size.width() >= size.depth() ? EAST : SOUTH;
    }

    public static Heading of(boolean isAlongX, boolean isForwards) {
        return isAlongX ? (isForwards ? EAST : WEST) : (isForwards ? SOUTH : NORTH);
    }

    public boolean isAlongX() {
        return this == EAST || this == WEST;
    }

    /** Returns whether something of this size can face this way, with its longer side ahead. */
    public boolean suits(Size size) {
        return isAlongX() ? size.width() >= size.depth() : size.depth() >= size.width();
    }

    public Heading right() {
        return values()[(degrees / 90 + 1) % 4];
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
