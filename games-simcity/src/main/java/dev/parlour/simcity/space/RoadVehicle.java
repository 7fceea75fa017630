package dev.parlour.simcity.space;

/** A vehicle that stands wholly on road, and drives only where touching roads lead. */
public abstract sealed class RoadVehicle extends Vehicle implements FlatItem permits Car, Truck {
    RoadVehicle(FlatPosition position, FlatSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public void move(FlatPosition destination) {
        setPosition(destination);
    }

    @Override
    public FlatPosition getPosition() {
        return box().flatPosition();
    }

    @Override
    public void setPosition(FlatPosition position) {
        reshape(position, getSize());
    }

    @Override
    public FlatSize getSize() {
        return box().flatSize();
    }

    @Override
    public void setSize(FlatSize size) {
        reshape(getPosition(), size);
    }
}
