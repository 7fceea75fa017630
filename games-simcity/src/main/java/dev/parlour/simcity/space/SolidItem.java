package dev.parlour.simcity.space;

/** An item in three dimensions. */
public sealed interface SolidItem extends Item permits Structure, Plane {
    @Override
    SolidPosition getPosition();

    /**
     * Sets its position. For a plane this is a {@linkplain Plane#move(SolidPosition) flight}.
     *
     * @throws PlacementException if the change breaks a rule of its game space
     */
    void setPosition(SolidPosition position);

    @Override
    SolidSize getSize();

    /**
     * Resizes it, keeping its position and its cost.
     *
     * @throws PlacementException if the change breaks a rule of its game space
     */
    void setSize(SolidSize size);
}
