package dev.parlour.simcity.space;

/** An item in two dimensions. It lies on the ground, and nothing can give it a height. */
public sealed interface FlatItem extends Item permits Road, RoadVehicle {
    @Override
    FlatPosition getPosition();

    /**
     * Sets its position. For a vehicle this is a {@linkplain Vehicle#move move}.
     *
     * @throws PlacementException if the change breaks a rule of its game space
     */
    void setPosition(FlatPosition position);

    @Override
    FlatSize getSize();

    /**
     * Resizes it, keeping its position and its cost.
     *
     * @throws PlacementException if the change breaks a rule of its game space
     */
    void setSize(FlatSize size);
}
