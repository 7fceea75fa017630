package dev.parlour.simcity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.simcity.space.Building;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.PlacementException;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.Road;
import dev.parlour.simcity.space.RoadVehicle;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import dev.parlour.simcity.space.Tree;
import dev.parlour.simcity.space.Truck;
import dev.parlour.simcity.space.Vehicle;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** A test program for the item model. It fills a game space, prints the rejected items, and moves every vehicle. */
public final class Driver {
    private final GameSpace space = new GameSpace(new SolidSize(200, 100, 120));
    private final PrintStream out;

    Driver(PrintStream out) {
        this.out = out;
    }

    /** Prints the four testing steps to standard output, in UTF-8. It takes no arguments. */
    public static void main(String[] args) {
        new Driver(new PrintStream(System.out, true, UTF_8)).run();
    }

    void run() {
        out.println("Game space: " + space.size() + ", with the ground at z = 0");
        List<String> notAdded = new ArrayList<>();
        for (Item item : plans()) {
            try {
                space.add(item);
            } catch (PlacementException refusal) {
                notAdded.add(item + "\n    " + refusal.getMessage());
            }
        }
        out.println("\n1. The items");
        showItems();

        out.println("\n2. Not added");
        notAdded.forEach(line -> out.println("  " + line));

        out.println("\n3. Moving every vehicle");
        for (Item item : space.items().values()) {
            if (item instanceof Vehicle vehicle) {
                testMoves(vehicle);
            }
        }
        out.println("\n4. The items afterwards");
        showItems();
    }

    private static List<Item> plans() {
        return List.of(
                new Road(new FlatPosition(0, 40), new FlatSize(200, 10)),
                new Road(new FlatPosition(50, 0), new FlatSize(10, 40)),
                new Road(new FlatPosition(100, 80), new FlatSize(100, 10)),
                new Road(new FlatPosition(120, 20), new FlatSize(10, 50)),
                new Building(new SolidPosition(10, 20, 0), new SolidSize(15, 10, 8)),
                new Building(new SolidPosition(70, 10, 0), new SolidSize(20, 25, 60), 75_000),
                new Building(new SolidPosition(80, 20, 0), new SolidSize(20, 10, 12)),
                new Building(new SolidPosition(190, 0, 0), new SolidSize(20, 10, 12)),
                new Tree(new SolidPosition(20, 60, 0), new SolidSize(5, 5, 9)),
                new Tree(new SolidPosition(25, 60, 0), new SolidSize(4, 4, 7)),
                new Tree(new SolidPosition(30, 42, 0), new SolidSize(4, 4, 7)),
                new Tree(new SolidPosition(40, 60, 5), new SolidSize(4, 4, 7)),
                vehicle(Kind.CAR, new FlatPosition(5, 46)),
                vehicle(Kind.CAR, new FlatPosition(52, 10)),
                vehicle(Kind.CAR, new FlatPosition(5, 70)),
                vehicle(Kind.TRUCK, new FlatPosition(20, 41)),
                vehicle(Kind.TRUCK, new FlatPosition(105, 86)),
                vehicle(Kind.PLANE, new SolidPosition(10, 10, 20)),
                vehicle(Kind.PLANE, new SolidPosition(10, 75, 0)));
    }

    private static Item vehicle(Kind kind, Position position) {
        return kind.create(position, kind.usualSize());
    }

    /** Tries the same move on every kind of vehicle, polymorphically. A plane then climbs and tries again. */
    private void testMoves(Vehicle vehicle) {
        Position start = vehicle.getPosition();
        FlatPosition east = new FlatPosition(start.x() + 85, start.y());
        FlatPosition south = new FlatPosition(start.x(), start.y() + 15);
        if (!tryMove(vehicle, east, () -> vehicle.move(east)) && vehicle instanceof RoadVehicle) {
            tryMove(vehicle, south, () -> vehicle.move(south));
        }
        if (vehicle instanceof Plane plane) {
            SolidPosition above = new SolidPosition(
                    plane.getPosition().x(), plane.getPosition().y(), 80);
            SolidPosition beyond = new SolidPosition(170, start.y(), 100);
            tryMove(plane, above, () -> plane.move(above));
            tryMove(plane, beyond, () -> plane.move(beyond));
        } else if (vehicle instanceof Truck) {
            FlatPosition depot = new FlatPosition(110, 81);
            tryMove(vehicle, depot, () -> vehicle.move(depot));
        }
    }

    private boolean tryMove(Vehicle vehicle, Position goal, Runnable move) {
        String name = vehicle.getKind() + " " + vehicle.getId();
        Position from = vehicle.getPosition();
        try {
            move.run();
            out.println("  " + name + " moved from " + from + " to " + vehicle.getPosition());
            return true;
        } catch (PlacementException refusal) {
            out.println("  " + name + " cannot go to " + goal + "\n    " + refusal.getMessage());
            return false;
        }
    }

    private void showItems() {
        space.items().values().forEach(item -> out.println("  " + item));
    }
}
