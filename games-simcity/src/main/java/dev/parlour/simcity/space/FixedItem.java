package dev.parlour.simcity.space;

/** An item that is built on the ground, and shares that ground with no other of these. */
public abstract sealed class FixedItem extends BaseItem permits Road, Structure {
    FixedItem(Position position, Size size, long cost) {
        super(position, size, cost);
    }
}
