package dev.parlour.simcity.space;

/** A fixed item that rises from the ground, so that planes must fly round or over it. */
public abstract sealed class Structure extends FixedItem implements SolidItem permits Building, Tree {
    Structure(SolidPosition position, SolidSize size, long cost) {
        super(position, size, cost);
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
