package dev.parlour.simcity.space;

/** A vehicle that flies in straight lines through three dimensions, and never through a building or a tree. */
public final class Plane extends Vehicle implements SolidItem {
    /** Creates a plane at the default cost of 20,000. */
    public Plane(SolidPosition position, SolidSize size) {
        this(position, size, 20_000);
    }

    /** Creates a plane at this cost. */
    public Plane(SolidPosition position, SolidSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public Kind getKind() {
        return Kind.PLANE;
    }

    @Override
    public void move(FlatPosition destination) {
        move(new SolidPosition(destination.x(), destination.y(), getPosition().z()));
    }

    /**
     * Flies straight to a point in space, which may be right above or below.
     *
     * @throws PlacementException if it would leave its game space, or hit something on the way
     */
    public void move(SolidPosition destination) {
        setPosition(destination);
    }

    @Override
    public SolidPosition getPosition() {
        return box().solidPosition();
    }

    @Override
    public void setPosition(SolidPosition position) {
        reshape(position, getSize());
    }

    @Override
    public SolidSize getSize() {
        return box().solidSize();
    }

    @Override
    public void setSize(SolidSize size) {
        reshape(getPosition(), size);
    }
}
