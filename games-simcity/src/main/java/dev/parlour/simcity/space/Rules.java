package dev.parlour.simcity.space;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The placement rules of a game space. Each check throws {@link PlacementException} or returns, and changes nothing.
 */
final class Rules {
    private final Box bounds;
    private final SpatialIndex fixed;
    private final SpatialIndex vehicles;
    private final RoadNetwork roads;

    Rules(Box bounds, SpatialIndex fixed, SpatialIndex vehicles) {
        this.bounds = bounds;
        this.fixed = fixed;
        this.vehicles = vehicles;
        this.roads = new RoadNetwork(fixed);
    }

    /** Checks that the item may occupy this box, regardless of how it gets there. */
    void checkPlace(BaseItem item, Box box) {
        if (!(item instanceof Plane) && box.z0() != 0) {
            throw new PlacementException("A " + item.getKind() + " stands on the ground. Give it a z of 0.", null);
        }
        if (!bounds.contains(box)) {
            throw new PlacementException(
                    "The " + item.getKind() + " would reach outside the game space. Keep all of it between 0, 0, 0 and "
                            + new SolidPosition(Metres.of(bounds.x1()), Metres.of(bounds.y1()), Metres.of(bounds.z1()))
                            + ".",
                    null);
        }
        if (item instanceof FixedItem) {
            refuseAny(
                    fixed.near(box, other -> !other.equals(item) && box.sharesGround(other.box())),
                    item,
                    "would overlap",
                    "Choose free ground, or remove that first.");
            refuseAny(
                    vehicles.near(box, other -> box.sharesVolume(other.box())),
                    item,
                    "would go through",
                    "Move the plane first.");
        } else if (item instanceof Plane) {
            refuseAny(
                    fixed.near(box, other -> box.sharesVolume(other.box())),
                    item,
                    "would hit",
                    "Fly higher, or go round.");
        } else {
            checkOnRoad(item, box);
        }
    }

    /** Checks that a placed item may move or resize to this box. */
    void checkChange(BaseItem item, Box box) {
        checkPlace(item, box);
        Box old = item.box();
        if (item instanceof Road) {
            checkNobodyStranded(item, List.of(box));
        } else if (item instanceof RoadVehicle && !roads.connect(old, box)) {
            throw new PlacementException(
                    "No road leads from " + old.flatPosition() + " to " + box.flatPosition()
                            + ". Join the roads edge to edge first.",
                    null);
        } else if (item instanceof Plane && !old.hasSameCorner(box)) {
            FlightPath flight = new FlightPath(old, box);
            refuseAny(
                    fixed.near(old.and(box), other -> other instanceof Structure && flight.hits(other.box())),
                    item,
                    "would fly through",
                    "Climb first, or go round.");
        }
    }

    void checkRemoval(BaseItem item) {
        if (item instanceof Road) {
            checkNobodyStranded(item, List.of());
        }
    }

    private void checkOnRoad(BaseItem vehicle, Box box) {
        List<BaseItem> under = roads.under(box);
        if (!RoadNetwork.cover(under.stream().map(BaseItem::box), box)) {
            String fault = under.isEmpty()
                    ? "No road at " + box.flatPosition() + "."
                    : "At " + box.flatPosition() + " the " + vehicle.getKind() + " (" + box.flatSize()
                            + ") would be partly off " + under.get(0).name() + ".";
            throw new PlacementException(fault + " Cars and trucks stand wholly on road.", null);
        }
    }

    /** Checks that every vehicle on a road would still be on road if only these boxes were left of it. */
    private void checkNobodyStranded(BaseItem road, List<Box> left) {
        Predicate<BaseItem> stranded = vehicle -> {
            Stream<Box> others = roads.under(vehicle.box()).stream()
                    .filter(other -> !other.equals(road))
                    .map(BaseItem::box);
            return !RoadNetwork.cover(Stream.concat(others, left.stream()), vehicle.box());
        };
        refuseAny(
                vehicles.near(road.box(), vehicle -> vehicle instanceof RoadVehicle && stranded.test(vehicle)),
                road,
                "is under",
                "Move or remove the vehicle first.");
    }

    private static void refuseAny(List<BaseItem> obstacles, BaseItem item, String fault, String fix) {
        if (!obstacles.isEmpty()) {
            BaseItem first = obstacles.get(0);
            throw new PlacementException(
                    "The " + item.getKind() + " " + fault + " " + first.name() + " at " + first.getPosition() + ". "
                            + fix,
                    first);
        }
    }
}
