package dev.parlour.simcity.space;

/** An item in three dimensions. */
public sealed interface SolidItem extends Item permits Structure, Plane {
    @Override
    SolidPosition getPosition();

    /**
     * Puts it somewhere else. For a plane this is a {@linkplain Plane#move(SolidPosition) flight}.
     *
     * @throws PlacementException if its game space refuses
     */
    void setPosition(SolidPosition position);

    @Override
    SolidSize getSize();

    /**
     * Resizes it, keeping its position and its cost.
     *
     * @throws PlacementException if its game space refuses
     */
    void setSize(SolidSize size);
}
