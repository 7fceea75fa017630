package dev.parlour.simcity.space;

import java.util.Locale;

/** The six kinds of item, and a factory for items whose kind is only known at run time. */
public enum Kind {
    /** A {@link Road}, usually 10 × 10 m. */
    ROAD,
    /** A {@link Building}, usually 10 × 10 × 15 m. */
    BUILDING,
    /** A {@link Tree}, usually 4 × 4 × 8 m. */
    TREE,
    /** A {@link Car}, usually 4 × 2 m. */
    CAR,
    /** A {@link Truck}, usually 8 × 2.5 m. */
    TRUCK,
    /** A {@link Plane}, usually 20 × 20 × 5 m. */
    PLANE;

    /** Returns true if these are {@link FlatItem}s, and false if they are {@link SolidItem}s. */
    public boolean isFlat() {
        return this == ROAD || this == CAR || this == TRUCK;
    }

    /** Returns true if these are {@link Vehicle}s, and false if they are {@link FixedItem}s. */
    public boolean isVehicle() {
        return this == CAR || this == TRUCK || this == PLANE;
    }

    /** Returns the default size of this kind. */
    public Size usualSize() {
        return switch (this) {
            case ROAD -> new FlatSize(10, 10);
            case BUILDING -> new SolidSize(10, 10, 15);
            case TREE -> new SolidSize(4, 4, 8);
            case CAR -> new FlatSize(4, 2);
            case TRUCK -> new FlatSize(8, 2.5);
            case PLANE -> new SolidSize(20, 20, 5);
        };
    }

    /**
     * Creates an item of this kind at its default cost. A solid item that is given a flat position stands on the ground.
     *
     * @throws IllegalArgumentException if a flat kind is given a z or a height, or a solid kind no height
     */
    public Item create(Position position, Size size) {
        return switch (this) {
            case ROAD -> new Road(flat(position), as(FlatSize.class, size));
            case BUILDING -> new Building(solid(position), as(SolidSize.class, size));
            case TREE -> new Tree(solid(position), as(SolidSize.class, size));
            case CAR -> new Car(flat(position), as(FlatSize.class, size));
            case TRUCK -> new Truck(flat(position), as(FlatSize.class, size));
            case PLANE -> new Plane(solid(position), as(SolidSize.class, size));
        };
    }

    /** Returns the player's word for it, such as {@code "road"}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private FlatPosition flat(Position position) {
        return as(FlatPosition.class, position);
    }

    private static SolidPosition solid(Position position) {
        return position instanceof SolidPosition solid ? solid : new SolidPosition(position.x(), position.y(), 0);
    }

    private <T> T as(Class<T> type, Object value) {
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "A " + this + " needs a " + type.getSimpleName() + ", not " + value + ".");
        }
        return type.cast(value);
    }
}
