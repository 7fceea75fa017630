package dev.parlour.simcity.space;

/**
 * Anything in a city: it has a position, a size and a cost. Every item is either a {@link FlatItem} or a
 * {@link SolidItem}, which have the setters for position and size, and either a {@link Vehicle} or a {@link FixedItem}.
 *
 * <p>An item can be changed freely until it is {@linkplain GameSpace#add added} to a game space. From then on the space
 * validates each change. A change that it rejects throws {@link PlacementException} and changes nothing.
 */
public sealed interface Item permits FlatItem, SolidItem, BaseItem {
    /** The most that one item can cost. */
    long MAX_COST = 1_000_000_000_000L;

    /** Returns its number in its game space, counted from 1; or 0 while it is in none. */
    int getId();

    /** Returns which of the six kinds it is. */
    Kind getKind();

    /** Returns its lowest corner. */
    Position getPosition();

    /** Returns how far it reaches from that corner. */
    Size getSize();

    /** Returns its cost in SimCity currency units. */
    long getCost();

    /**
     * Sets its cost in SimCity currency units.
     *
     * @throws IllegalArgumentException unless it is from 0 to {@link #MAX_COST}
     */
    void setCost(long cost);
}
