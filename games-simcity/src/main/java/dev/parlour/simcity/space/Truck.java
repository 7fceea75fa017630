package dev.parlour.simcity.space;

/** A large road vehicle. */
public final class Truck extends RoadVehicle {
    /** Creates a truck at the default cost of 500. */
    public Truck(FlatPosition position, FlatSize size) {
        this(position, size, 500);
    }

    /** Creates a truck at this cost. */
    public Truck(FlatPosition position, FlatSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public Kind getKind() {
        return Kind.TRUCK;
    }
}
