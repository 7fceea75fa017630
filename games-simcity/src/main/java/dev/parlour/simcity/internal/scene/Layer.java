package dev.parlour.simcity.internal.scene;

/**
 * What a town's scene holds besides its items, from the bottom up. A map from above shows the thing with the highest
 * base, so each layer lies a little over the one before. Each has its own range of ids, above the items' numbers.
 */
enum Layer {
    WATER(0),
    AVENUE(1),
    BRIDGE(2),
    ARROW(3),
    TILE(4),
    VEHICLE(5),
    /** A corner of a queue's tile, which a map of characters shows beside the cars that would hide it. */
    QUEUE(6);

    final double z;
    private final long firstId;

    /** The level is in steps of two centimetres. */
    Layer(int level) {
        this.z = 0.02 * level;
        this.firstId = (level + 1L) << 40;
    }

    long id(long number) {
        return firstId + number;
    }
}
