package dev.parlour.simcity.internal.sandbox;

import dev.parlour.core.Choice;
import dev.parlour.simcity.internal.play.ItemSyntax;
import dev.parlour.simcity.internal.scene.SandboxScene;
import dev.parlour.simcity.space.Car;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.Road;
import dev.parlour.simcity.space.RoadVehicle;
import dev.parlour.simcity.space.Size;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.Vehicle;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The numbered menu: nine choices in a fixed order. Each one that is available is a command that the rules accept. */
final class SandboxChoices {
    private static final int LOT = 10;
    private static final int STREET = 60;
    private static final int TURNING = 30;
    private static final int ROADS_TRIED = 6;
    private static final int STEPS_TRIED = 12;
    private static final int CLIMB = 20;

    /** A choice without a suggestion sends its bare command, which is answered with the obstacle. */
    private record Entry(String label, Optional<String> suggestion, String bare, String obstacle) {
        Choice choice() {
            return suggestion
                    .map(line -> Choice.of(label, line))
                    .orElseGet(() -> Choice.of(label, bare).unavailable());
        }
    }

    private final GameSpace space;
    private final List<Item> recent;
    private final List<Item> roads;

    SandboxChoices(GameSpace space) {
        this.space = space;
        this.recent = SandboxScene.newestFirst(space).toList();
        this.roads = recent.stream()
                .filter(Road.class::isInstance)
                .limit(ROADS_TRIED)
                .toList();
    }

    List<Choice> choices() {
        return entries().stream().map(Entry::choice).toList();
    }

    /** Returns why the choice that sends this command is unavailable, if there is such a choice. */
    Optional<String> obstacle(String command) {
        return entries().stream()
                .filter(entry -> entry.suggestion().isEmpty() && entry.bare().equalsIgnoreCase(command))
                .map(Entry::obstacle)
                .findFirst();
    }

    private List<Entry> entries() {
        Optional<RoadVehicle> vehicle = newest(RoadVehicle.class);
        Optional<Plane> plane = newest(Plane.class);
        return List.of(
                add("Lay a road", Kind.ROAD, streets()),
                add("Put up a building", Kind.BUILDING, besideRoads(Kind.BUILDING)),
                add("Plant a tree", Kind.TREE, besideRoads(Kind.TREE)),
                add("Add a car", Kind.CAR, onRoads(Kind.CAR)),
                add("Add a truck", Kind.TRUCK, onRoads(Kind.TRUCK)),
                add("Add a plane", Kind.PLANE, planes()),
                new Entry(
                        "Drive down the road",
                        vehicle.flatMap(this::drive),
                        "move car",
                        vehicle.isEmpty()
                                ? "There is nothing to drive. Add a car or a truck first."
                                : "The newest vehicle has no room to drive on its road. Use the Move tool."),
                new Entry(
                        "Fly higher",
                        plane.flatMap(this::climb),
                        "move plane",
                        plane.isEmpty()
                                ? "There is nothing to fly. Add a plane first."
                                : "The newest plane is at the top of the space already."),
                new Entry("List the items", Optional.of("list"), "list", ""));
    }

    private Entry add(String label, Kind kind, Stream<Item> candidates) {
        boolean lacksRoad = (kind == Kind.CAR || kind == Kind.TRUCK) && space.count(Kind.ROAD) == 0;
        return new Entry(
                label,
                candidates
                        .filter(item -> isClearOfVehicles(item) && space.fits(item))
                        .findFirst()
                        .map(item -> "add " + ItemSyntax.write(item)),
                "add " + kind,
                lacksRoad
                        ? "A " + kind + " needs a road. Lay a road first."
                        : "The menu finds no room for a " + kind + ". Place one with its tool, or type where.");
    }

    /**
     * Returns candidate roads in order of preference: turns at the end of a road, stubs beside it, and first streets.
     */
    private Stream<Item> streets() {
        Stream<Item> turnings = roads.stream().map(road -> {
            double right = road.getPosition().x() + road.getSize().width();
            double bottom = road.getPosition().y() + road.getSize().depth();
            return runsAcross(road)
                    ? new Road(new FlatPosition(right - LOT, bottom), new FlatSize(LOT, TURNING))
                    : new Road(new FlatPosition(right, bottom - LOT), new FlatSize(STREET, LOT));
        });
        Stream<Item> stubs = roadsideSpots(Kind.ROAD.usualSize()).map(spot -> new Road(spot, new FlatSize(LOT, LOT)));
        return Stream.concat(
                Stream.concat(turnings, stubs), lots().map(lot -> new Road(lot, new FlatSize(STREET, LOT))));
    }

    private Stream<Item> besideRoads(Kind kind) {
        return Stream.concat(roadsideSpots(kind.usualSize()), lots()).map(spot -> kind.create(spot, kind.usualSize()));
    }

    /** Returns the places where something of this size would touch one of the newest roads. */
    private Stream<FlatPosition> roadsideSpots(Size size) {
        return roads.stream()
                .flatMap(road ->
                        Stream.concat(along(road, -breadth(size, road)), along(road, breadth(road.getSize(), road))));
    }

    private static double breadth(Size size, Item road) {
        return runsAcross(road) ? size.depth() : size.width();
    }

    private Stream<Item> onRoads(Kind kind) {
        Size size = kind.usualSize();
        Size turned = new FlatSize(/* width= */ size.depth(), /* depth= */ size.width());
        return roads.stream()
                .flatMap(road -> Stream.of(1, 6, 0)
                        .flatMap(lane -> along(road, lane))
                        .map(spot -> kind.create(spot, runsAcross(road) ? size : turned)));
    }

    private Stream<Item> planes() {
        double z = Math.min(50, Math.floor(space.size().height() / 2));
        return lots().map(lot -> Kind.PLANE.create(new SolidPosition(lot.x(), lot.y(), z), Kind.PLANE.usualSize()));
    }

    /** Drives to the further end of a road that is large enough to hold the whole vehicle. */
    private Optional<String> drive(RoadVehicle vehicle) {
        FlatPosition at = vehicle.getPosition();
        FlatSize size = vehicle.getSize();
        return space.itemsOver(at, size).stream()
                .filter(Road.class::isInstance)
                .map(road -> furtherEnd(road, at, size))
                .filter(end -> (end.x() != at.x() || end.y() != at.y()) && space.fits(new Car(end, size)))
                .findFirst()
                .map(end -> "move " + vehicle.getId() + " " + ItemSyntax.numbers(end.x(), end.y()));
    }

    private static FlatPosition furtherEnd(Item road, FlatPosition at, FlatSize size) {
        Position start = road.getPosition();
        Size whole = road.getSize();
        return runsAcross(road)
                ? new FlatPosition(furtherEnd(at.x(), start.x(), whole.width() - size.width()), at.y())
                : new FlatPosition(at.x(), furtherEnd(at.y(), start.y(), whole.depth() - size.depth()));
    }

    private static double furtherEnd(double at, double start, double room) {
        return at - start < room / 2 ? start + room : start;
    }

    /** Buildings and trees stand on the ground, so only the top of the space can stop a climb. */
    private Optional<String> climb(Plane plane) {
        SolidPosition at = plane.getPosition();
        double z =
                Math.min(at.z() + CLIMB, space.size().height() - plane.getSize().height());
        return z - at.z() < 1
                ? Optional.empty()
                : Optional.of("move " + plane.getId() + " " + ItemSyntax.numbers(at.x(), at.y(), z));
    }

    /** Returns points down the length of a road, this far from its lower side. */
    private Stream<FlatPosition> along(Item road, double aside) {
        Position corner = road.getPosition();
        double length = Math.max(road.getSize().width(), road.getSize().depth());
        boolean across = runsAcross(road);
        if (across
                ? corner.y() + aside > space.size().depth()
                : corner.x() + aside > space.size().width()) {
            return Stream.empty();
        }
        return IntStream.range(0, STEPS_TRIED)
                .map(step -> step * 15)
                .filter(gone -> gone + 1 < length)
                .mapToObj(gone -> across
                        ? new FlatPosition(corner.x() + gone, corner.y() + aside)
                        : new FlatPosition(corner.x() + aside, corner.y() + gone));
    }

    /** Returns a grid of points near the origin. Its top row comes last, to leave room above the first road. */
    private static Stream<FlatPosition> lots() {
        return Stream.of(20, 40, 60, 80, 0)
                .flatMap(y -> IntStream.range(0, 8).mapToObj(column -> new FlatPosition(20 * column, y)));
    }

    /** The rules let vehicles share a place, but a new one should be seen. */
    private boolean isClearOfVehicles(Item item) {
        FlatPosition corner =
                new FlatPosition(item.getPosition().x(), item.getPosition().y());
        FlatSize area = new FlatSize(item.getSize().width(), item.getSize().depth());
        return !(item instanceof Vehicle)
                || space.itemsOver(corner, area).stream().noneMatch(Vehicle.class::isInstance);
    }

    private static boolean runsAcross(Item road) {
        return road.getSize().width() >= road.getSize().depth();
    }

    private <T> Optional<T> newest(Class<T> type) {
        return recent.stream().filter(type::isInstance).map(type::cast).findFirst();
    }
}
