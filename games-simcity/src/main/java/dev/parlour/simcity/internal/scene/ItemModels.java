package dev.parlour.simcity.internal.scene;

import static dev.parlour.core.view.Part.Shape.BALL;
import static dev.parlour.core.view.Part.Shape.BOX;
import static dev.parlour.core.view.Part.Shape.CONE;
import static dev.parlour.core.view.Part.Shape.CYLINDER;
import static dev.parlour.core.view.Part.Shape.RECTANGLE;
import static dev.parlour.core.view.Part.Shape.ROOF;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Part;
import dev.parlour.core.view.Tone;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.Size;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import java.util.List;

/** The 3D models of the six kinds of item. An item's number picks its colours, so that it keeps them. */
final class ItemModels {
    static final int ASPHALT = 0x44484F;
    private static final int PAINT = 0xF2F2EC;
    private static final int GLASS = 0x33536E;
    private static final int TYRE = 0x1C1C1E;
    private static final int BARK = 0x6B4A2F;
    private static final double STOREY = 3.5;
    private static final double TALLEST_HOUSE = 10;

    private static final Model JUNCTION = Model.of("road", "=", Tone.DIM, Part.of(RECTANGLE, ASPHALT));
    private static final Model STREET = Model.of(
            "road",
            "=",
            Tone.DIM,
            Part.of(RECTANGLE, ASPHALT),
            part(RECTANGLE, 0x9A9DA3, 0, 1, 0.03, 0, 0).at(0, 0.03, 0),
            part(RECTANGLE, 0x9A9DA3, 0, 1, 0.03, 0, 0).at(0, 0.94, 0),
            part(RECTANGLE, PAINT, 0.25, 0.75, 0.04, 0, 0).repeated(6, 0));
    static final List<Model> HOUSES =
            List.of(house(0xF1E3C8, 0xB5533C), house(0xE8EEF2, 0x56657A), house(0xEBC9A4, 0x7D4B3A));
    static final List<Model> TOWERS = List.of(tower(0xD9D4C7), tower(0xB8C7D3), tower(0xC58B6B));
    private static final List<Model> TREES = List.of(broadleaf(0x4C9A47), fir(), broadleaf(0x7DB04A));
    private static final List<Model> CARS = List.of(car(0xD6403A), car(0x2F7BD0), car(0xF2C230), car(0x3BA58B));
    private static final List<Model> TRUCKS = List.of(truck(0xE57A24), truck(0x2C5FA8));
    private static final List<Model> PLANES = List.of(plane(0xD6403A), plane(0x2F7BD0));

    private ItemModels() {}

    /** An item faces along its longer side. */
    static Instance instance(Item item) {
        Position corner = item.getPosition();
        Size size = item.getSize();
        double height = height(item.getKind(), size);
        return Instance.of(item.getId(), of(item, size, height))
                .at(
                        corner.x() + size.width() / 2,
                        corner.y() + size.depth() / 2,
                        corner instanceof SolidPosition solid ? solid.z() : 0)
                .sized(Math.max(size.width(), size.depth()), Math.min(size.width(), size.depth()), height)
                .facing(Heading.usual(size).degrees);
    }

    private static Model of(Item item, Size size, double height) {
        List<Model> looks = switch (item.getKind()) {
            case ROAD -> List.of(size.width() == size.depth() ? JUNCTION : STREET);
            case BUILDING -> height <= TALLEST_HOUSE ? HOUSES : TOWERS;
            case TREE -> TREES;
            case CAR -> CARS;
            case TRUCK -> TRUCKS;
            case PLANE -> PLANES;
        };
        return looks.get(item.getId() % looks.size());
    }

    /** The rules give cars and trucks no height. They are drawn with one, or they would look like road markings. */
    static double height(Kind kind, Size size) {
        if (size instanceof SolidSize solid) {
            return solid.height();
        }
        double breadth = Math.min(size.width(), size.depth());
        return kind == Kind.ROAD ? 0 : Math.min(4, breadth * (kind == Kind.TRUCK ? 1.3 : 0.75));
    }

    /** Returns the look of a car or a truck in a town's traffic. */
    static Model of(Kind kind, long trip) {
        List<Model> looks = kind == Kind.TRUCK ? TRUCKS : CARS;
        return looks.get((int) (trip % looks.size()));
    }

    private static Model house(int wall, int roof) {
        return Model.of(
                "building",
                "#",
                Tone.PLAIN,
                part(BOX, wall, 0.05, 0.95, 0.9, 0, 0.6),
                part(BOX, GLASS, 0.15, 0.35, 0.92, 0.25, 0.45),
                part(BOX, GLASS, 0.65, 0.85, 0.92, 0.25, 0.45),
                part(BOX, GLASS, 0.04, 0.96, 0.3, 0.25, 0.45),
                part(BOX, BARK, 0.44, 0.56, 0.92, 0, 0.4),
                part(ROOF, roof, 0, 1, 1, 0.6, 0.95),
                part(BOX, 0x8A5A48, 0.7, 0.78, 0.1, 0.7, 1));
    }

    private static Model tower(int wall) {
        return Model.of(
                "building",
                "#",
                Tone.PLAIN,
                part(BOX, wall, 0.03, 0.97, 0.94, 0, 0.995),
                part(BOX, GLASS, 0.02, 0.98, 0.96, 0.3, 0.72).repeated(0, STOREY),
                part(BOX, wall, 0.01, 0.99, 0.08, 0, 0.99),
                part(BOX, wall, 0.47, 0.53, 0.98, 0, 0.99),
                part(BOX, 0x74787F, 0.1, 0.9, 0.8, 0.99, 1));
    }

    private static Model broadleaf(int leaves) {
        return Model.of(
                "tree",
                "*",
                Tone.GOOD,
                part(CYLINDER, BARK, 0.42, 0.58, 0.16, 0, 0.45),
                part(BALL, leaves, 0, 1, 1, 0.3, 1));
    }

    private static Model fir() {
        return Model.of(
                "tree",
                "*",
                Tone.GOOD,
                part(CYLINDER, BARK, 0.43, 0.57, 0.14, 0, 0.25),
                part(CONE, 0x2B6E45, 0, 1, 1, 0.18, 0.75),
                part(CONE, 0x33804F, 0.15, 0.85, 0.7, 0.5, 1));
    }

    private static Model car(int paint) {
        return Model.of(
                "car",
                "c",
                Tone.ACCENT,
                part(BOX, TYRE, 0.12, 0.28, 1, 0, 0.35),
                part(BOX, TYRE, 0.72, 0.88, 1, 0, 0.35),
                part(BOX, paint, 0, 1, 0.92, 0.15, 0.58),
                part(BOX, GLASS, 0.2, 0.7, 0.8, 0.58, 0.92),
                part(BOX, paint, 0.22, 0.66, 0.82, 0.92, 1));
    }

    private static Model truck(int paint) {
        return Model.of(
                "truck",
                "t",
                Tone.WARNING,
                part(BOX, TYRE, 0.08, 0.32, 1, 0, 0.25),
                part(BOX, TYRE, 0.8, 0.92, 1, 0, 0.25),
                part(BOX, ASPHALT, 0.02, 0.96, 0.7, 0.12, 0.24),
                part(BOX, PAINT, 0, 0.72, 0.96, 0.24, 1),
                part(BOX, paint, 0.75, 0.99, 0.9, 0.15, 0.8),
                part(BOX, GLASS, 0.86, 1, 0.92, 0.5, 0.72));
    }

    private static Model plane(int livery) {
        return Model.of(
                "plane",
                "P",
                Tone.ACCENT,
                part(BALL, PAINT, 0, 1, 0.14, 0.05, 0.6),
                part(BALL, GLASS, 0.8, 0.93, 0.08, 0.34, 0.54),
                part(BOX, 0xD5D9DE, 0.45, 0.62, 1, 0.24, 0.3),
                part(BOX, 0xD5D9DE, 0.03, 0.13, 0.38, 0.34, 0.39),
                part(BOX, livery, 0.03, 0.15, 0.02, 0.35, 1),
                part(BALL, livery, 0.52, 0.7, 0.06, 0, 0.24).at(0.52, 0.24, 0),
                part(BALL, livery, 0.52, 0.7, 0.06, 0, 0.24).at(0.52, 0.7, 0));
    }

    /** Returns a part that is centred from side to side. */
    static Part part(Part.Shape shape, int rgb, double back, double front, double breadth, double bottom, double top) {
        return Part.of(shape, rgb).at(back, (1 - breadth) / 2, bottom).sized(front - back, breadth, top - bottom);
    }
}
