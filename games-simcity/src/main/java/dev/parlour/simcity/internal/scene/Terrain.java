package dev.parlour.simcity.internal.scene;

import static dev.parlour.core.view.Part.Shape.BOX;
import static dev.parlour.core.view.Part.Shape.RECTANGLE;
import static dev.parlour.simcity.internal.scene.ItemModels.part;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Part;
import dev.parlour.core.view.Tone;
import dev.parlour.simcity.internal.town.Land;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.RoadLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Draws the parts of a town that are not items: water, bridges, avenues and one-way arrows. */
final class Terrain {
    private static final int EAST = 0;
    private static final int SOUTH = 1;
    private static final int ASPHALT = 0x2F3238;
    private static final int PAINT = 0xF2F2EC;
    private static final int STEEL = 0xB5482F;
    private static final int STONE = 0xCFC8B8;
    private static final double BRIDGE_HEIGHT = 4;

    private static final Model WATER = Model.of(
            "water",
            "~",
            Tone.ACCENT,
            Part.of(RECTANGLE, 0x4A94D0),
            Part.of(RECTANGLE, 0x7DB6E3).at(0.1, 0.25, 0).sized(0.3, 0.03, 0).repeated(10, 0),
            Part.of(RECTANGLE, 0x7DB6E3).at(0.6, 0.72, 0).sized(0.22, 0.03, 0).repeated(10, 0));
    private static final Model AVENUE = Model.of(
            "avenue",
            "%",
            Tone.PLAIN,
            Part.of(RECTANGLE, ASPHALT),
            Part.of(RECTANGLE, 0xF2C230).at(0, 0.445, 0).sized(1, 0.04, 0),
            Part.of(RECTANGLE, 0xF2C230).at(0, 0.515, 0).sized(1, 0.04, 0),
            Part.of(RECTANGLE, PAINT).at(0.25, 0.21, 0).sized(0.5, 0.025, 0).repeated(5, 0),
            Part.of(RECTANGLE, PAINT).at(0.25, 0.765, 0).sized(0.5, 0.025, 0).repeated(5, 0));
    private static final Model BRIDGE = bridge(true);
    private static final Model BRIDGE_JUNCTION = bridge(false);
    private static final List<Model> ARROWS =
            List.of(arrow("east", ">"), arrow("south", "v"), arrow("west", "<"), arrow("north", "^"));

    private final Land land;
    private final Grid grid;
    private final RoadLayout layout;

    Terrain(Town town) {
        this.land = town.land;
        this.grid = land.grid;
        this.layout = town.traffic.layout;
    }

    /** Adds the water, avenues and bridges on some lots. */
    void addSurfaces(LotArea lots, List<Instance> found) {
        IntPredicate isOpenWater = lot -> land.isWater(lot) && !land.isRoad(lot);
        IntPredicate isAvenue = lot -> land.isRoad(lot) && layout.isAvenue(lot);
        IntPredicate isAvenueAcross = lot -> isAvenue.test(lot) && axis(lot, isAvenue) == EAST;
        IntPredicate isAvenueDown = lot -> isAvenue.test(lot) && axis(lot, isAvenue) == SOUTH;
        for (int lot : lots.toArray(grid)) {
            if (!land.isWater(lot) && !layout.isAvenue(lot)) {
                continue;
            }
            boolean isLeft = grid.column(lot) == lots.left();
            if (isOpenWater.test(lot)) {
                addRun(found, Layer.WATER, WATER, lot, EAST, isLeft, isOpenWater);
            } else if (isAvenueAcross.test(lot)) {
                addRun(found, Layer.AVENUE, AVENUE, lot, EAST, isLeft, isAvenueAcross);
            } else if (isAvenue.test(lot)) {
                addRun(found, Layer.AVENUE, AVENUE, lot, SOUTH, grid.row(lot) == lots.top(), isAvenueDown);
            }
            if (land.isRoad(lot) && land.isWater(lot)) {
                found.add(bridge(lot));
            }
        }
    }

    /** Adds an arrow for each one-way step that leaves some lots. */
    void addArrows(LotArea lots, List<Instance> found) {
        if (!layout.hasOneWayStreets()) {
            return;
        }
        for (int lot : lots.toArray(grid)) {
            for (int direction = 0; land.isRoad(lot) && direction < Grid.DIRECTIONS; direction++) {
                if (isOneWay(lot, direction) && !isLeftBare(lot, direction)) {
                    found.add(on(lot, Layer.ARROW, lot * Grid.DIRECTIONS + direction, ARROWS.get(direction), 0)
                            .facing(90 * direction));
                }
            }
        }
    }

    private boolean isOneWay(int lot, int direction) {
        int next = lot + grid.step(direction);
        return land.isRoad(next) && !layout.isBanned(lot, direction) && layout.isBanned(next, Grid.opposite(direction));
    }

    /** A map of characters has room for one sign a lot, so an avenue or a bridge keeps every other lot for its own. */
    private boolean isLeftBare(int lot, int direction) {
        return (layout.isAvenue(lot) || land.isWater(lot))
                && (grid.column(lot) + grid.row(lot)) % 2 == 1
                && isOneWay(lot + grid.step(direction), direction);
    }

    /** Adds a row or column of similar lots as one instance. It is not clipped, so it is the same for every region. */
    private void addRun(
            List<Instance> found,
            Layer layer,
            Model model,
            int lot,
            int direction,
            boolean isAtEdge,
            IntPredicate isAlike) {
        int step = grid.step(direction);
        if (!isAtEdge && isAlike.test(lot - step)) {
            return;
        }
        int first = lot;
        while (isAlike.test(first - step)) {
            first -= step;
        }
        int last = lot;
        while (isAlike.test(last + step)) {
            last += step;
        }
        found.add(Instance.of(layer.id(first), model)
                .at(middle(grid.column(first), grid.column(last)), middle(grid.row(first), grid.row(last)), layer.z)
                .sized((grid.distance(first, last) + 1) * LotArea.METRES, LotArea.METRES, 0)
                .facing(90 * direction));
    }

    private Instance bridge(int lot) {
        int along = axis(lot, land::isRoad);
        int aside = grid.step(1 - along);
        boolean isJunction = land.isRoad(lot + aside) || land.isRoad(lot - aside);
        return on(lot, Layer.BRIDGE, lot, isJunction ? BRIDGE_JUNCTION : BRIDGE, BRIDGE_HEIGHT)
                .facing(90 * along);
    }

    private Instance on(int lot, Layer layer, int number, Model model, double height) {
        return Instance.of(layer.id(number), model)
                .at((grid.column(lot) + 0.5) * LotArea.METRES, (grid.row(lot) + 0.5) * LotArea.METRES, layer.z)
                .sized(LotArea.METRES, LotArea.METRES, height);
    }

    /**
     * Returns the axis along which similar lots extend furthest. It looks two lots out, since a road may be two wide.
     */
    private int axis(int lot, IntPredicate isAlike) {
        return reach(lot, EAST, isAlike) >= reach(lot, SOUTH, isAlike) ? EAST : SOUTH;
    }

    private int reach(int lot, int direction, IntPredicate isAlike) {
        int step = grid.step(direction);
        int ahead = !isAlike.test(lot + step) ? 0 : isAlike.test(lot + 2 * step) ? 2 : 1;
        int behind = !isAlike.test(lot - step) ? 0 : isAlike.test(lot - 2 * step) ? 2 : 1;
        return ahead + behind;
    }

    private static double middle(int first, int last) {
        return (first + last + 1) / 2.0 * LotArea.METRES;
    }

    private static Model bridge(boolean hasRails) {
        List<Part> parts = new ArrayList<>();
        for (double side : new double[] {0, 0.94}) {
            parts.add(Part.of(BOX, STEEL).at(0, side, 0).sized(0.04, 0.06, 1));
            parts.add(Part.of(BOX, STEEL).at(0.96, side, 0).sized(0.04, 0.06, 1));
            if (hasRails) {
                parts.add(Part.of(BOX, STONE).at(0.04, side, 0).sized(0.92, 0.06, 0.22));
                parts.add(Part.of(BOX, STEEL).at(0.48, side, 0.22).sized(0.04, 0.06, 0.66));
                parts.add(Part.of(BOX, STEEL).at(0.04, side, 0.88).sized(0.92, 0.06, 0.12));
            }
        }
        return Model.of("bridge", "B", Tone.PLAIN, parts.toArray(Part[]::new));
    }

    /** The head is made of narrowing strips, because there is no triangle shape. A patch hides the road's own lines. */
    private static Model arrow(String way, String glyph) {
        List<Part> parts = new ArrayList<>();
        parts.add(part(RECTANGLE, ItemModels.ASPHALT, 0, 1, 0.13, 0, 0));
        parts.add(part(RECTANGLE, PAINT, 0.15, 0.55, 0.11, 0, 0));
        for (int strip = 0; strip < 6; strip++) {
            parts.add(part(RECTANGLE, PAINT, 0.55, 0.6 + 0.05 * strip, 0.44 - 0.075 * strip, 0, 0));
        }
        return Model.of("one-way " + way, glyph, Tone.PLAIN, parts.toArray(Part[]::new));
    }
}
