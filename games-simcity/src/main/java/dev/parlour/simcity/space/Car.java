package dev.parlour.simcity.space;

/** A small road vehicle. */
public final class Car extends RoadVehicle {
    /** Creates a car at the default cost of 200. */
    public Car(FlatPosition position, FlatSize size) {
        this(position, size, 200);
    }

    /** Creates a car at this cost. */
    public Car(FlatPosition position, FlatSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public Kind getKind() {
        return Kind.CAR;
    }
}
