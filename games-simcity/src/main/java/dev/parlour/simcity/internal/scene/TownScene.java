package dev.parlour.simcity.internal.scene;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tool;
import dev.parlour.simcity.internal.town.Construction;
import dev.parlour.simcity.internal.town.Facility;
import dev.parlour.simcity.internal.town.Land;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.MovingVehicle;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Size;
import dev.parlour.simcity.space.SolidItem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A town as a scene, with the tools to build in it. */
public final class TownScene {
    private static final String AREA = " {x1} {y1} {x2} {y2}";
    private static final long FIRST_TRIP_ID = 1L << 40;

    /** A region of more lots than this shows vehicles only in its middle, and an overlay in coarser tiles. */
    private static final int DETAIL_SIDE = 140;

    /** Where one character or pixel is longer than this, vehicles would only hide the roads. */
    private static final double VEHICLE_GRAIN = 12;

    private static final int FOCUS_COLUMNS = 64;
    private static final int FOCUS_ROWS = 40;
    private static final int FOCUS_MARGIN = 4;
    private static final int SHORTEST_FOCUS = 20;

    private final Town town;
    private final Land land;
    private final Grid grid;
    private final Overlay overlay;

    private TownScene(Town town, Overlay overlay) {
        this.town = town;
        this.land = town.land;
        this.grid = land.grid;
        this.overlay = overlay;
    }

    public static Scene of(Town town, Overlay overlay) {
        return Scene.of(town.space.size().width(), town.space.size().depth(), new TownScene(town, overlay)::within)
                .withFocus(focus(town.land))
                .withTools(tools(town.construction));
    }

    /** Returns the mayor's tools, each named with today's price. */
    private static List<Tool> tools(Construction construction) {
        return List.of(
                tool("Why?", Tool.Gesture.CLICK, "why {x} {y}"),
                tool("Road " + construction.price(LandUse.ROAD), Tool.Gesture.LINE, "road" + AREA),
                tool("Home " + construction.price(LandUse.HOME), Tool.Gesture.AREA, "home" + AREA),
                tool("Shop " + construction.price(LandUse.SHOP), Tool.Gesture.AREA, "shop" + AREA),
                tool("Factory " + construction.price(LandUse.FACTORY), Tool.Gesture.AREA, "factory" + AREA),
                tool("Park " + construction.price(LandUse.PARK), Tool.Gesture.AREA, "park" + AREA),
                tool("Airport " + construction.price(LandUse.AIRPORT), Tool.Gesture.CLICK, "airport {x} {y}")
                        .withFootprint(
                                LandUse.AIRPORT.columns() * LotArea.METRES, LandUse.AIRPORT.rows() * LotArea.METRES),
                tool("Bulldoze " + Construction.BULLDOZER_PRICE, Tool.Gesture.AREA, "bulldoze" + AREA));
    }

    private static Tool tool(String name, Tool.Gesture gesture, String template) {
        return Tool.of(name, gesture, template).withSnap(LotArea.METRES).withFootprint(LotArea.METRES, LotArea.METRES);
    }

    /** Returns the streets with some room around them, or the middle of those where there are too many to see. */
    private static Region focus(Land land) {
        Grid grid = land.grid;
        LotArea lots = land.roadBounds().grown(FOCUS_MARGIN);
        int columns = focusLength(lots.right() - lots.left() + 1, Math.min(FOCUS_COLUMNS, grid.columns()));
        int rows = focusLength(lots.bottom() - lots.top() + 1, Math.min(FOCUS_ROWS, grid.rows()));
        int left = Math.max(0, Math.min(grid.columns() - columns, (lots.left() + lots.right() + 1 - columns) / 2));
        int top = Math.max(0, Math.min(grid.rows() - rows, (lots.top() + lots.bottom() + 1 - rows) / 2));
        return Region.of(left * LotArea.METRES, top * LotArea.METRES, columns * LotArea.METRES, rows * LotArea.METRES);
    }

    private static int focusLength(int wanted, int most) {
        return Math.min(most, Math.max(SHORTEST_FOCUS, wanted));
    }

    private Stream<Instance> within(Region region, double grain) {
        LotArea lots = LotArea.touching(region.x(), region.y(), region.width(), region.depth())
                .within(grid);
        if (lots.count() == 0) {
            return Stream.empty();
        }
        int column = (lots.left() + lots.right()) / 2;
        int row = (lots.top() + lots.bottom()) / 2;
        LotArea driven = LotArea.single(column, row).grown(DETAIL_SIDE / 2).within(lots);
        Stream<Instance> onTop = overlay != Overlay.OFF
                ? tiles(lots)
                : grain > VEHICLE_GRAIN
                        ? Stream.empty()
                        : MovingVehicle.on(town, driven).stream().map(TownScene::vehicle);
        return Stream.concat(
                onTop, town.space.itemsOver(lots.corner(), lots.size()).stream().map(this::item));
    }

    private Instance item(Item item) {
        Instance plain = ItemModels.instance(item);
        if (item instanceof Plane) {
            return plain.facing(town.airline.isHomeward(item) ? 180 : 0);
        }
        Optional<Facility> facility = LotArea.touching(plain.x(), plain.y(), 1, 1)
                .on(grid)
                .mapToObj(land::at)
                .flatMap(Optional::stream)
                .filter(one -> one.itemId == item.getId())
                .findFirst();
        return facility.map(one -> Instance.of(item.getId(), TownModels.of(one))
                        .at(plain.x(), plain.y(), 0)
                        .sized(
                                plain.length(),
                                plain.width(),
                                one.use == LandUse.AIRPORT ? TownModels.AIRPORT_HEIGHT : plain.height())
                        .facing(one.use == LandUse.AIRPORT ? 0 : item.getId() / 3 % 4 * 90))
                .orElse(plain);
    }

    private static Instance vehicle(MovingVehicle one) {
        Size size = one.kind().usualSize();
        return Instance.of(FIRST_TRIP_ID + one.trip(), ItemModels.of(one.kind(), one.trip()))
                .at(one.x(), one.y(), 0)
                .sized(size.width(), size.depth(), ItemModels.height(one.kind(), size.depth()))
                .facing(90 * one.heading());
    }

    /** Lays a tile on each lot's roof, or one for each square of lots when there are too many. */
    private Stream<Instance> tiles(LotArea lots) {
        int side = 1 + (int) Math.sqrt(lots.count()) / DETAIL_SIDE;
        return lots.on(grid)
                .filter(lot -> grid.column(lot) % side == 0 && grid.row(lot) % side == 0)
                .boxed()
                .flatMap(lot -> overlay.tile(town, lot).stream()
                        .map(model -> Instance.of(-lot, model)
                                .at(
                                        (grid.column(lot) + side / 2.0) * LotArea.METRES,
                                        (grid.row(lot) + side / 2.0) * LotArea.METRES,
                                        roof(lot))
                                .sized(side * LotArea.METRES, side * LotArea.METRES, 0)));
    }

    private double roof(int lot) {
        Item item = land.at(lot).map(one -> town.space.items().get(one.itemId)).orElse(null);
        return 0.2 + (item instanceof SolidItem solid ? solid.getSize().height() : 0);
    }
}
