package dev.parlour.simcity.space;

/** A small road vehicle. */
public final class Car extends RoadVehicle {
    /** Makes a car at the usual cost of 200. */
    public Car(FlatPosition position, FlatSize size) {
        this(position, size, 200);
    }

    /** Makes a car at this cost. */
    public Car(FlatPosition position, FlatSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public Kind getKind() {
        return Kind.CAR;
    }
}
