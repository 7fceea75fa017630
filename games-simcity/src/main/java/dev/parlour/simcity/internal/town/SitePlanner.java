package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Proposes a place for the next road or building, so that a town can be begun from the numbered menu alone. */
public final class SitePlanner {
    private static final int REACH = 24;
    private static final int STREET = 20;
    private static final int BLOCK = 5;
    private static final int FACTORY_DISTANCE = 12;
    private static final int SMOKE_GAP = 4;

    private final Town town;
    private final Land land;
    private final Grid grid;
    private final int middle;
    private final int centre;
    private final int[] around;

    public SitePlanner(Town town) {
        this.town = town;
        this.land = town.land;
        this.grid = land.grid;
        this.middle = grid.lot(grid.columns() / 2, grid.rows() / 2);
        List<Facility> homes = land.directory().homes();
        this.centre = homes.isEmpty()
                ? nearestRoad(grid.lot(Math.max(0, grid.columns() / 2 - STREET / 3), grid.rows() / 2))
                : meanLot(homes);
        this.around = LotArea.single(grid, centre).grown(REACH).toArray(grid);
    }

    private int meanLot(List<Facility> homes) {
        long columns = 0;
        long rows = 0;
        for (Facility home : homes) {
            columns += home.column;
            rows += home.row;
        }
        return grid.lot((int) (columns / homes.size()), (int) (rows / homes.size()));
    }

    /** Returns the middle of the homes. */
    LotArea centre() {
        return LotArea.single(grid, centre);
    }

    /** Returns why the menu has no place to propose for a use, if it has none. */
    public Optional<String> obstacle(LandUse use) {
        if (use == LandUse.AIRPORT || (use == LandUse.ROAD ? road() : lot(use)).isPresent()) {
            return Optional.empty();
        }
        if (use == LandUse.ROAD || use == LandUse.PARK) {
            return Optional.of(
                    "The menu finds no room for a " + use + " near the homes. Place one with its tool, or type where.");
        }
        return Optional.of(
                land.roadLots() == 0
                        ? "A " + use + " needs a road beside it. Lay a road first."
                        : "The menu finds no free lot beside a street near the homes. Add a road, or place the " + use
                                + " yourself.");
    }

    /** Returns a first street, or else the nearest side street on free land, or else the nearest bridge. */
    public Optional<LotArea> road() {
        return land.roadLots() == 0 ? firstStreet() : sideStreet(false).or(() -> sideStreet(true));
    }

    /** Returns the longest dry stretch near the middle, on one of the plan's rows. */
    private Optional<LotArea> firstStreet() {
        return IntStream.range(0, grid.rows())
                .filter(row -> (row - grid.row(middle)) % BLOCK == 0)
                .mapToObj(row -> new LotArea(0, row, grid.columns() - 1, row))
                .flatMap(line -> town.construction.stretches(line, land::isFree).stream())
                .map(dry -> {
                    int wanted = Math.min(grid.column(middle) - STREET / 2, dry.right() - STREET);
                    int left = Math.max(dry.left(), wanted);
                    return new LotArea(left, dry.top(), left + STREET, dry.top()).within(dry);
                })
                .min(Comparator.comparingInt((LotArea street) -> -street.count())
                        .thenComparingInt(street ->
                                grid.distance(middle, grid.lot((street.left() + street.right()) / 2, street.top()))));
    }

    /** Streets keep to every fifth row and column, which leaves room for buildings and parks between them. */
    private Optional<LotArea> sideStreet(boolean mayBridge) {
        List<Integer> corners = new ArrayList<>();
        for (int lot : around) {
            if (land.isRoad(lot) && isOnPlan(lot)) {
                corners.add(lot);
            }
        }
        corners.sort(Comparator.comparingInt(lot -> grid.distance(lot, centre)));
        for (int corner : corners) {
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                Optional<LotArea> street = street(corner, direction);
                if (street.isPresent() && (mayBridge || street.get().on(grid).noneMatch(land::isWater))) {
                    return street;
                }
            }
        }
        return Optional.empty();
    }

    private int nearestRoad(int to) {
        return land.roads().stream()
                .reduce((one, other) -> grid.distance(other, to) < grid.distance(one, to) ? other : one)
                .orElse(to);
    }

    /** Returns a lot for a home, shop, factory or park. */
    public Optional<LotArea> lot(LandUse use) {
        int wantedDistance = use == LandUse.FACTORY ? FACTORY_DISTANCE : 0;
        Optional<LotArea> best = Optional.empty();
        int least = Integer.MAX_VALUE;
        for (int lot : around) {
            int offset = Math.abs(grid.distance(lot, centre) - wantedDistance);
            if (offset < least && suits(use, lot)) {
                int badness = offset + (clashes(use, lot) ? REACH : 0);
                if (badness < least && town.construction.canBuild(use, lot)) {
                    best = Optional.of(LotArea.single(grid, lot));
                    least = badness;
                }
            }
        }
        return best;
    }

    /** Parks take the lots that no road reaches. */
    private boolean suits(LandUse use, int lot) {
        return land.isFree(lot)
                && !isOnStreetLine(lot)
                && (use == LandUse.PARK) == (land.roadBeside(LotArea.single(grid, lot)) < 0);
    }

    /** Returns whether building there would put a home and a factory side by side. */
    private boolean clashes(LandUse use, int lot) {
        if (use != LandUse.HOME && use != LandUse.FACTORY) {
            return false;
        }
        LandUse unwanted = use == LandUse.HOME ? LandUse.FACTORY : LandUse.HOME;
        for (int near : LotArea.single(grid, lot).grown(SMOKE_GAP).toArray(grid)) {
            if (land.has(near, unwanted)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the street to the next dry corner of the plan, if nothing is in the way. */
    private Optional<LotArea> street(int from, int direction) {
        int column = grid.column(from);
        int row = grid.row(from);
        do {
            column += direction % 2 == 0 ? (1 - direction) * BLOCK : 0;
            row += direction % 2 == 1 ? (2 - direction) * BLOCK : 0;
        } while (grid.contains(column, row) && land.isWater(grid.lot(column, row)));
        LotArea street = LotArea.between(grid.column(from), grid.row(from), column, row);
        boolean isClear = grid.contains(column, row)
                && !land.isRoad(from + grid.step(direction))
                && street.on(grid).allMatch(lot -> land.at(lot).isEmpty());
        return isClear ? Optional.of(street) : Optional.empty();
    }

    private boolean isOnPlan(int lot) {
        return (grid.column(lot) - grid.column(middle)) % BLOCK == 0 && (grid.row(lot) - grid.row(middle)) % BLOCK == 0;
    }

    private boolean isOnStreetLine(int lot) {
        return (grid.column(lot) - grid.column(middle)) % BLOCK == 0 || (grid.row(lot) - grid.row(middle)) % BLOCK == 0;
    }
}
