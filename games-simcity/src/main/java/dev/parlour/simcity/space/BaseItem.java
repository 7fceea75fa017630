package dev.parlour.simcity.space;

import org.jspecify.annotations.Nullable;

/** The fields that all items share. Every change of position or size is validated in {@link #reshape}. */
abstract sealed class BaseItem implements Item permits Vehicle, FixedItem {
    private Box box;
    private long cost;
    private int id;
    private @Nullable GameSpace space;

    BaseItem(Position position, Size size, long cost) {
        this.box = Box.of(position, size);
        this.cost = checked(cost);
    }

    @Override
    public int getId() {
        return id;
    }

    @Override
    public long getCost() {
        return cost;
    }

    @Override
    public void setCost(long cost) {
        long rise = checked(cost) - this.cost;
        this.cost = cost;
        if (space != null) {
            space.repriced(rise);
        }
    }

    /** Returns text such as {@code "car 7 at 40, 10; size 4 × 2 m = 8 m²; cost 200"}. */
    @Override
    public String toString() {
        return name() + " at " + getPosition() + "; size " + getSize() + "; cost " + cost;
    }

    String name() {
        return id == 0 ? getKind().toString() : getKind() + " " + id;
    }

    Box box() {
        return box;
    }

    void reshape(Position position, Size size) {
        Box wanted = Box.of(position, size);
        if (space != null) {
            space.relocate(this, wanted);
        }
        box = wanted;
    }

    void enter(GameSpace space, int id) {
        this.space = space;
        this.id = id;
    }

    void leave() {
        space = null;
        id = 0;
    }

    /** Rounds a price that grows with size to one that an item can have. */
    static long price(double units) {
        return Math.min(MAX_COST, Math.max(1, Math.round(units)));
    }

    private static long checked(long cost) {
        if (cost < 0 || cost > MAX_COST) {
            throw new IllegalArgumentException(
                    "That cannot be a cost. Give a whole number from 0 to " + MAX_COST + ".");
        }
        return cost;
    }
}
