package dev.parlour.simcity.space;

/** A house, a hall or a tower. */
public final class Building extends Structure {
    /** Creates a building at the default cost of 2 a cubic metre. */
    public Building(SolidPosition position, SolidSize size) {
        this(position, size, price(2 * size.volume()));
    }

    /** Creates a building at this cost. */
    public Building(SolidPosition position, SolidSize size, long cost) {
        super(position, size, cost);
    }

    @Override
    public Kind getKind() {
        return Kind.BUILDING;
    }
}
