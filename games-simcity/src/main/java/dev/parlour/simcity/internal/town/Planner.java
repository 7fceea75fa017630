package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Proposes a place for the next road or building, so that a town can be begun from the numbered menu alone. */
public final class Planner {
    private static final int REACH = 24;
    private static final int STREET = 20;
    private static final int BLOCK = 5;
    private static final int FACTORY_DISTANCE = 12;
    private static final int SMOKE_GAP = 4;

    private final Town town;
    private final Land land;
    private final Grid grid;
    private final int middle;
    private final int heart;
    private final int[] around;

    public Planner(Town town) {
        this.town = town;
        this.land = town.land;
        this.grid = land.grid;
        this.middle = grid.lot(grid.columns() / 2, grid.rows() / 2);
        List<Premises> homes = land.directory().homes();
        this.heart = homes.isEmpty()
                ? grid.lot(Math.max(0, grid.columns() / 2 - STREET / 3), grid.rows() / 2)
                : grid.lot((int) (homes.stream().mapToLong(home -> home.column).sum() / homes.size()), (int)
                        (homes.stream().mapToLong(home -> home.row).sum() / homes.size()));
        this.around = Lots.single(grid, heart).grown(REACH).on(grid).toArray();
    }

    /** Returns a first street, or else the nearest side street on free land. */
    public Optional<Lots> road() {
        if (land.roadLots() == 0) {
            int row = grid.row(middle);
            return Optional.of(new Lots(grid.column(middle) - STREET / 2, row, grid.column(middle) + STREET / 2, row)
                    .within(grid));
        }
        // Streets keep to every fifth row and column, which leaves room for buildings and parks between them.
        return Arrays.stream(around)
                .filter(lot -> land.isRoad(lot) && isOnPlan(lot))
                .boxed()
                .sorted(Comparator.comparingInt(lot -> grid.distance(lot, heart)))
                .flatMap(lot -> IntStream.range(0, Grid.DIRECTIONS).mapToObj(direction -> street(lot, direction)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Returns a lot for a home, shop, factory or park. */
    public Optional<Lots> lot(Use use) {
        int wantedDistance = use == Use.FACTORY ? FACTORY_DISTANCE : 0;
        Optional<Lots> best = Optional.empty();
        int least = Integer.MAX_VALUE;
        for (int lot : around) {
            int offset = Math.abs(grid.distance(lot, heart) - wantedDistance);
            if (offset < least && suits(use, lot)) {
                int badness = offset + (clashes(use, lot) ? REACH : 0);
                if (badness < least && town.works.canBuild(use, lot)) {
                    best = Optional.of(Lots.single(grid, lot));
                    least = badness;
                }
            }
        }
        return best;
    }

    /** Parks take the lots that no road reaches. */
    private boolean suits(Use use, int lot) {
        return land.isFree(lot)
                && !isOnStreetLine(lot)
                && (use == Use.PARK) == (land.roadBeside(Lots.single(grid, lot)) < 0);
    }

    /** Returns whether building there would put a home and a factory side by side. */
    private boolean clashes(Use use, int lot) {
        Use unwanted = use == Use.HOME ? Use.FACTORY : Use.HOME;
        return (use == Use.HOME || use == Use.FACTORY)
                && Lots.single(grid, lot)
                        .grown(SMOKE_GAP)
                        .on(grid)
                        .anyMatch(near ->
                                land.at(near).filter(one -> one.use == unwanted).isPresent());
    }

    private Optional<Lots> street(int from, int direction) {
        int column = grid.column(from) + (direction % 2 == 0 ? (1 - direction) * BLOCK : 0);
        int row = grid.row(from) + (direction % 2 == 1 ? (2 - direction) * BLOCK : 0);
        Lots street = Lots.between(grid.column(from), grid.row(from), column, row);
        boolean isClear = grid.contains(column, row)
                && land.isFree(from + grid.step(direction))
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
