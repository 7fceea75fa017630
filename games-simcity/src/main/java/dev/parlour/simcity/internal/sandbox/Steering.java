package dev.parlour.simcity.internal.sandbox;

import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.scene.Heading;
import dev.parlour.simcity.space.Car;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.PlacementException;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.Road;
import dev.parlour.simcity.space.RoadVehicle;
import dev.parlour.simcity.space.Size;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Vehicle;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Turns a sandbox's vehicles, and remembers which way they face. To the item model a quarter turn only swaps a width
 * and a depth, so its rules validate every step. A rejected step leaves the vehicle unchanged.
 */
final class Steering {
    private static final double POINT = 1e-3;

    private final GameSpace space;

    /** By item number. */
    private final Map<Integer, Heading> headings = new TreeMap<>();

    Steering(GameSpace space) {
        this.space = space;
    }

    /** An add-on may have resized the item since it was turned. */
    Heading heading(Item item) {
        Heading turned = headings.get(item.getId());
        return turned != null && turned.suits(item.getSize()) ? turned : Heading.usual(item.getSize());
    }

    /** Returns the headings of the vehicles that don't face the usual way, by their numbers. */
    Map<Integer, Heading> turned() {
        Map<Integer, Heading> present = new TreeMap<>(headings);
        present.entrySet().removeIf(entry -> {
            Item item = space.items().get(entry.getKey());
            return item == null || heading(item) == Heading.usual(item.getSize());
        });
        return Collections.unmodifiableMap(present);
    }

    /** Notes the heading of a vehicle whose size suits it already. */
    void face(Item vehicle, Heading heading) {
        headings.put(vehicle.getId(), heading);
    }

    /** Turns a vehicle about its middle. A car or a truck shifts as far as it must to stay on its road. */
    void turn(Vehicle vehicle, Heading heading) {
        double x = vehicle.getPosition().x() + vehicle.getSize().width() / 2;
        double y = vehicle.getPosition().y() + vehicle.getSize().depth() / 2;
        put(vehicle, x, y, heading);
    }

    /** Takes a vehicle's middle to a point. It ends up along the road there, or else facing the way that it went. */
    void steer(Vehicle vehicle, double x, double y) {
        if (!(x >= 0 && y >= 0 && x <= space.size().width() && y <= space.size().depth())) {
            throw new RefusedException("That is outside the game space. Choose a point on the ground.");
        }
        double east = x - vehicle.getPosition().x() - vehicle.getSize().width() / 2;
        double south = y - vehicle.getPosition().y() - vehicle.getSize().depth() / 2;
        boolean isAlongX = roadAt(x, y)
                .map(Item::getSize)
                .filter(road -> vehicle instanceof RoadVehicle && road.width() != road.depth())
                .map(road -> road.width() > road.depth())
                .orElse(Math.abs(east) >= Math.abs(south));
        put(vehicle, x, y, Heading.of(isAlongX, (isAlongX ? east : south) >= 0));
    }

    /** Adds a car or a truck that faces along the road at its corner, and keeps to the right. */
    Item addAlong(RoadVehicle vehicle) {
        FlatPosition corner = vehicle.getPosition();
        Optional<Item> road = roadAt(corner.x(), corner.y());
        if (road.isEmpty()) {
            return space.add(vehicle);
        }
        Position start = road.get().getPosition();
        Size whole = road.get().getSize();
        boolean isAlongX = Heading.usual(whole).isAlongX();
        Heading heading = Heading.of(
                isAlongX,
                isAlongX ? corner.y() >= start.y() + whole.depth() / 2 : corner.x() < start.x() + whole.width() / 2);
        vehicle.setSize(turned(vehicle.getSize(), heading));
        vehicle.setPosition(onRoad(corner.x(), corner.y(), vehicle.getSize(), road));
        face(space.add(vehicle), heading);
        return vehicle;
    }

    private void put(Vehicle vehicle, double x, double y, Heading heading) {
        FlatSize size = turned(vehicle.getSize(), heading);
        double left = x - size.width() / 2;
        double top = y - size.depth() / 2;
        if (vehicle instanceof RoadVehicle driven) {
            drive(driven, onRoad(left, top, size, roadAt(x, y)), size);
        } else if (vehicle instanceof Plane plane) {
            fly(plane, within(left, top, size, new FlatPosition(0, 0), space.size()), size);
        }
        face(vehicle, heading);
    }

    /** Moves the vehicle as a small square, because its old and new outlines may each fit in only one of the places. */
    private void drive(RoadVehicle vehicle, FlatPosition corner, FlatSize size) {
        FlatPosition from = vehicle.getPosition();
        FlatSize old = vehicle.getSize();
        double side = Math.min(old.width(), old.depth());
        vehicle.setSize(new FlatSize(side, side));
        try {
            vehicle.move(corner);
            vehicle.setSize(size);
        } catch (PlacementException refused) {
            vehicle.move(from);
            vehicle.setSize(old);
            throw refused;
        }
    }

    /** It flies at its full size, and turns when it is there. */
    private void fly(Plane plane, FlatPosition corner, FlatSize size) {
        SolidPosition from = plane.getPosition();
        SolidSize old = plane.getSize();
        plane.move(corner);
        try {
            plane.setSize(new SolidSize(size.width(), size.depth(), old.height()));
        } catch (PlacementException refused) {
            plane.move(from);
            throw refused;
        }
    }

    private static FlatSize turned(Size size, Heading heading) {
        return heading.suits(size)
                ? new FlatSize(size.width(), size.depth())
                : new FlatSize(/* width= */ size.depth(), /* depth= */ size.width());
    }

    /** Returns the corner as it is if a vehicle fits there, and otherwise the nearest on one road. */
    private FlatPosition onRoad(double left, double top, FlatSize size, Optional<Item> road) {
        FlatPosition wanted = RefusedException.ifInvalid(() -> new FlatPosition(left, top));
        return road.isEmpty() || space.fits(new Car(wanted, size))
                ? wanted
                : within(left, top, size, road.get().getPosition(), road.get().getSize());
    }

    private static FlatPosition within(double left, double top, Size size, Position start, Size whole) {
        return new FlatPosition(
                Math.max(start.x(), Math.min(left, start.x() + whole.width() - size.width())),
                Math.max(start.y(), Math.min(top, start.y() + whole.depth() - size.depth())));
    }

    private Optional<Item> roadAt(double x, double y) {
        FlatPosition point = RefusedException.ifInvalid(() -> new FlatPosition(x, y));
        return space.itemsOver(point, new FlatSize(POINT, POINT)).stream()
                .filter(Road.class::isInstance)
                .findFirst();
    }
}
