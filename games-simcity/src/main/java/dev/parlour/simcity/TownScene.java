package dev.parlour.simcity;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.simcity.internal.town.Driving;
import dev.parlour.simcity.internal.town.Land;
import dev.parlour.simcity.internal.town.Lots;
import dev.parlour.simcity.internal.town.Premises;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.town.Use;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.Size;
import dev.parlour.simcity.space.SolidItem;
import java.util.Optional;
import java.util.stream.Stream;

/** A town as a scene. */
final class TownScene {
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
        this.land = town.land();
        this.grid = land.grid();
        this.overlay = overlay;
    }

    static Scene of(Town town, Overlay overlay) {
        return Scene.of(town.space().size().width(), town.space().size().depth(), new TownScene(town, overlay)::within)
                .withFocus(focus(town.land()))
                .withTools(TownTools.of(town.works()));
    }

    /** Returns the streets with some room around them, or the middle of those where there are too many to see. */
    private static Region focus(Land land) {
        Grid grid = land.grid();
        Lots lots = land.streets().grown(FOCUS_MARGIN);
        int columns = focusLength(lots.right() - lots.left() + 1, Math.min(FOCUS_COLUMNS, grid.columns()));
        int rows = focusLength(lots.bottom() - lots.top() + 1, Math.min(FOCUS_ROWS, grid.rows()));
        int left = Math.max(0, Math.min(grid.columns() - columns, (lots.left() + lots.right() + 1 - columns) / 2));
        int top = Math.max(0, Math.min(grid.rows() - rows, (lots.top() + lots.bottom() + 1 - rows) / 2));
        return Region.of(left * Lots.METRES, top * Lots.METRES, columns * Lots.METRES, rows * Lots.METRES);
    }

    private static int focusLength(int wanted, int most) {
        return Math.min(most, Math.max(SHORTEST_FOCUS, wanted));
    }

    private Stream<Instance> within(Region region, double grain) {
        Lots lots = Lots.touching(region.x(), region.y(), region.width(), region.depth())
                .within(grid);
        if (lots.count() == 0) {
            return Stream.empty();
        }
        int column = (lots.left() + lots.right()) / 2;
        int row = (lots.top() + lots.bottom()) / 2;
        Lots driven = Lots.single(column, row).grown(DETAIL_SIDE / 2).within(lots);
        Stream<Instance> onTop = overlay != Overlay.OFF
                ? tiles(lots)
                : grain > VEHICLE_GRAIN
                        ? Stream.empty()
                        : Driving.on(town, driven).stream().map(TownScene::vehicle);
        return Stream.concat(
                onTop,
                town.space().itemsOver(lots.corner(), lots.size()).stream().map(this::item));
    }

    private Instance item(Item item) {
        Instance plain = Scenery.instance(item);
        if (item instanceof Plane) {
            return plain.facing(town.airline().isHomeward(item) ? 180 : 0);
        }
        Optional<Premises> premises = Lots.touching(plain.x(), plain.y(), 1, 1)
                .on(grid)
                .mapToObj(land::at)
                .flatMap(Optional::stream)
                .filter(one -> one.itemId() == item.getId())
                .findFirst();
        return premises.map(one -> Instance.of(item.getId(), TownModels.of(one))
                        .at(plain.x(), plain.y(), 0)
                        .sized(
                                plain.length(),
                                plain.width(),
                                one.use() == Use.AIRPORT ? TownModels.AIRPORT_HEIGHT : plain.height())
                        .facing(one.use() == Use.AIRPORT ? 0 : item.getId() / 3 % 4 * 90))
                .orElse(plain);
    }

    private static Instance vehicle(Driving one) {
        Size size = one.kind().usualSize();
        return Instance.of(FIRST_TRIP_ID + one.trip(), Models.of(one.kind(), one.trip()))
                .at(one.x(), one.y(), 0)
                .sized(size.width(), size.depth(), Models.height(one.kind(), size.depth()))
                .facing(90 * one.heading());
    }

    /** Lays a tile on each lot's roof, or one for each square of lots when there are too many. */
    private Stream<Instance> tiles(Lots lots) {
        int side = 1 + (int) Math.sqrt(lots.count()) / DETAIL_SIDE;
        return lots.on(grid)
                .filter(lot -> grid.column(lot) % side == 0 && grid.row(lot) % side == 0)
                .boxed()
                .flatMap(lot -> overlay.tile(town, lot).stream()
                        .map(model -> Instance.of(-lot, model)
                                .at(
                                        (grid.column(lot) + side / 2.0) * Lots.METRES,
                                        (grid.row(lot) + side / 2.0) * Lots.METRES,
                                        roof(lot))
                                .sized(side * Lots.METRES, side * Lots.METRES, 0)));
    }

    private double roof(int lot) {
        Item item =
                land.at(lot).map(one -> town.space().items().get(one.itemId())).orElse(null);
        return 0.2 + (item instanceof SolidItem solid ? solid.getSize().height() : 0);
    }
}
