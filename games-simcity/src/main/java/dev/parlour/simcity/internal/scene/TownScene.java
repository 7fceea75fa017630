package dev.parlour.simcity.internal.scene;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A town as a scene, with the tools to build in it. */
public final class TownScene {
    /** A region of more lots than this squared shows an overlay in coarser tiles. */
    private static final int DETAIL_SIDE = 140;

    /** If more vehicles than this are in view, only an even sample is drawn. */
    private static final int MAX_VEHICLES = 6000;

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
                .withTools(new TownTools(town).all())
                .withLegend(overlay.title(), overlay.grades());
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
        Terrain terrain = new Terrain(town);
        boolean showsTraffic = grain <= VEHICLE_GRAIN;
        // The most important come first, in case a front end stops reading.
        List<Instance> found = new ArrayList<>();
        terrain.addSurfaces(lots, found);
        if (showsTraffic) {
            addVehicles(lots, found);
        }
        if (overlay != Overlay.OFF) {
            addTiles(lots, found);
        }
        for (Item item : town.space.itemsOver(lots.corner(), lots.size())) {
            found.add(item(item));
        }
        if (showsTraffic) {
            terrain.addArrows(lots, found);
        }
        return found.stream();
    }

    /** Samples by trip number at a power of two, so that a visible vehicle usually stays visible. */
    private void addVehicles(LotArea lots, List<Instance> found) {
        List<MovingVehicle> all = MovingVehicle.on(town, lots);
        int oneIn = Math.max(1, 2 * Integer.highestOneBit(all.size() / MAX_VEHICLES));
        for (MovingVehicle one : all) {
            if (one.trip() % oneIn == 0) {
                found.add(vehicle(one));
            }
        }
    }

    private Instance item(Item item) {
        Instance plain = ItemModels.instance(item);
        if (item instanceof Plane) {
            return plain.facing(town.airline.isHomeward(item) ? 180 : 0);
        }
        if (item.getKind().isVehicle()) {
            return plain.at(plain.x(), plain.y(), Layer.VEHICLE.z);
        }
        int lot = grid.lot((int) plain.x() / LotArea.METRES, (int) plain.y() / LotArea.METRES);
        Facility one = land.at(lot).orElse(null);
        if (one == null || one.itemId != item.getId()) {
            return plain;
        }
        boolean isAirport = one.use == LandUse.AIRPORT;
        return Instance.of(item.getId(), TownModels.of(one))
                .at(plain.x(), plain.y(), 0)
                .sized(plain.length(), plain.width(), isAirport ? TownModels.AIRPORT_HEIGHT : plain.height())
                .facing(isAirport ? 0 : item.getId() / 3 % 4 * 90);
    }

    private static Instance vehicle(MovingVehicle one) {
        Size size = one.kind().usualSize();
        return Instance.of(Layer.VEHICLE.id(one.trip()), ItemModels.of(one.kind(), one.trip()))
                .at(one.x(), one.y(), Layer.VEHICLE.z)
                .sized(size.width(), size.depth(), ItemModels.height(one.kind(), size))
                .facing(90 * one.heading());
    }

    /** Lays a tile on each lot's roof, or one for each square of lots when there are too many. */
    private void addTiles(LotArea lots, List<Instance> found) {
        int side = 1 + (int) Math.sqrt(lots.count()) / DETAIL_SIDE;
        for (int lot : lots.toArray(grid)) {
            if (grid.column(lot) % side == 0 && grid.row(lot) % side == 0) {
                Optional<Model> model = overlay.tile(town, lot);
                if (model.isPresent()) {
                    addTile(lot, side, model.get(), found);
                }
            }
        }
    }

    private void addTile(int lot, int side, Model model, List<Instance> found) {
        double x = grid.column(lot) * LotArea.METRES;
        double y = grid.row(lot) * LotArea.METRES;
        double metres = side * LotArea.METRES;
        found.add(Instance.of(Layer.TILE.id((long) side * grid.size() + lot), model)
                .at(x + metres / 2, y + metres / 2, roof(lot))
                .sized(metres, metres, 0));
        if (side == 1 && Overlay.isQueue(model)) {
            found.add(Instance.of(Layer.QUEUE.id(lot), model)
                    .at(x + 1.5, y + 1.5, Layer.QUEUE.z)
                    .sized(1, 1, 0));
        }
    }

    private double roof(int lot) {
        Facility one = land.at(lot).orElse(null);
        Item item = one == null ? null : town.space.items().get(one.itemId);
        return item instanceof SolidItem solid ? 0.2 + solid.getSize().height() : Layer.TILE.z;
    }
}
