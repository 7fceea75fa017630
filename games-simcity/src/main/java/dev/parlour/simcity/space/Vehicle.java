package dev.parlour.simcity.space;

/** An item that moves, each kind in its own way. Vehicles do not block one another. */
public abstract sealed class Vehicle extends BaseItem permits RoadVehicle, Plane {
    Vehicle(Position position, Size size, long cost) {
        super(position, size, cost);
    }

    /**
     * Moves to a point of the map at once. A car or a truck drives there, and a plane flies there at its present height.
     *
     * @throws PlacementException if no road or flight path leads there
     */
    public abstract void move(FlatPosition destination);
}
