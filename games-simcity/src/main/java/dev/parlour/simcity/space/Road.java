package dev.parlour.simcity.space;

/** A rectangle of ground to drive on. Roads that touch along an edge are joined; a corner is not enough. */
public final class Road extends FixedItem implements FlatItem {
    /** Creates a road at the default cost of 1 a square metre. */
    public Road(FlatPosition position, FlatSize size) {
        this(position, size, price(size.area()));
    }

    /** Creates a road at this cost. */
    public Road(FlatPosition position, FlatSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public Kind getKind() {
        return Kind.ROAD;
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
