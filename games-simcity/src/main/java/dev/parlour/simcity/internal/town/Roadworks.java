package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Lays streets, bridges and avenues, and sets their direction. A route runs along x and then along y. What can't be
 * done throws {@link RefusedException} with a message for the player, before anything has changed.
 */
public final class Roadworks {
    /** What a lot of road costs over water, as a multiple of its price on land. */
    private static final int BRIDGE_FACTOR = 20;

    private static final int AVENUE_FACTOR = 3;

    /** The rank that unlocks avenues. */
    public static final Rank AVENUE_RANK = Rank.VILLAGE;

    /** The lots from one to another, along x and then along y. */
    public record Route(int column, int row, int endColumn, int endRow) {

        /** Returns the route from one end of a straight line of lots to the other. */
        public static Route along(LotArea line) {
            return new Route(line.left(), line.top(), line.right(), line.bottom());
        }

        /** Returns the lots in the order of driving. */
        int[] on(Grid grid) {
            int across = Math.abs(endColumn - column);
            return IntStream.rangeClosed(0, across + Math.abs(endRow - row))
                    .map(step -> step <= across
                            ? grid.lot(column + step * Integer.signum(endColumn - column), row)
                            : grid.lot(endColumn, row + (step - across) * Integer.signum(endRow - row)))
                    .toArray();
        }
    }

    private final Town town;
    private final Land land;
    private final Grid grid;

    Roadworks(Town town) {
        this.town = town;
        this.land = town.land;
        this.grid = land.grid;
    }

    public boolean hasAvenues() {
        return !town.treasury.isCharging() || town.stats.rank().compareTo(AVENUE_RANK) >= 0;
    }

    /** Returns what {@link #road} would charge, which is 0 if no lot suits. */
    public long roadPrice(Route route) {
        return price(roadLots(route));
    }

    /** Returns what {@link #avenue} would charge, which is 0 if no lot suits. */
    public long avenuePrice(Route route) {
        return AVENUE_FACTOR * price(avenueLots(route));
    }

    private int[] roadLots(Route route) {
        return IntStream.of(route.on(grid)).filter(this::isOpen).toArray();
    }

    private int[] avenueLots(Route route) {
        return IntStream.of(route.on(grid))
                .filter(lot -> land.isRoad(lot) ? !town.traffic.layout.isAvenue(lot) : isOpen(lot))
                .toArray();
    }

    /** Fills the empty lots of a route with street, and says what was done. */
    public String road(Route route) {
        int[] lots = roadLots(route);
        if (lots.length == 0) {
            throw new RefusedException("No lot on that line is free. Choose another, or bulldoze first.");
        }
        long price = town.treasury.pay(price(lots));
        pave(route);
        return "Laid " + Construction.count(lots.length, "lot") + " of road for " + price + "." + gaps(route);
    }

    /** Makes a route an avenue, whether it was street or empty. */
    public String avenue(Route route) {
        if (!hasAvenues()) {
            throw new RefusedException(
                    "Avenues come with the rank of " + AVENUE_RANK + ", at " + AVENUE_RANK.people + " people.");
        }
        int[] lots = avenueLots(route);
        if (lots.length == 0) {
            throw new RefusedException("No lot on that line is free or a street. Choose another, or bulldoze first.");
        }
        long price = town.treasury.pay(AVENUE_FACTOR * price(lots));
        List<Facility> fronting = IntStream.of(lots)
                .flatMap(lot -> IntStream.range(0, Grid.DIRECTIONS).map(direction -> lot + grid.step(direction)))
                .mapToObj(land::at)
                .flatMap(Optional::stream)
                .distinct()
                .filter(one -> one.use != LandUse.PARK && land.roadBeside(one.area()) >= 0)
                .toList();
        pave(route);
        IntStream.of(lots).forEach(town.traffic::makeAvenue);
        land.changed();
        long stranded =
                fronting.stream().filter(one -> land.roadBeside(one.area()) < 0).count();
        return "Laid " + Construction.count(lots.length, "lot") + " of avenue for " + price + "." + gaps(route)
                + (stranded == 0
                        ? ""
                        : " Nothing can front on it, so lay another street for "
                                + Construction.count(stranded, "building") + " beside it.");
    }

    /** Makes the roads of a route one-way towards its end, or else two-way again. It is free. */
    public String direct(Route route, boolean isTwoWay) {
        int[] lots = route.on(grid);
        int changed = 0;
        int last = 0;
        for (int at = 1; at < lots.length; at++) {
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                if (lots[at - 1] + grid.step(direction) == lots[at]
                        && land.isRoad(lots[at - 1])
                        && land.isRoad(lots[at])) {
                    town.traffic.setWay(lots[at - 1], direction, isTwoWay);
                    changed++;
                    last = at;
                }
            }
        }
        if (changed == 0) {
            throw new RefusedException("No road runs along that line. Lay one first, and give both its ends.");
        }
        land.changed();
        // The check is skipped while a world file loads, because it rebuilds the whole road graph.
        boolean isDeadEnd = town.treasury.isCharging() && !town.traffic.connects(lots[last - 1], lots[last]);
        return changed * LotArea.METRES + " m of road " + (isTwoWay ? "is two-way." : "is one-way.")
                + (isDeadEnd ? " No road leads back yet, and nobody drives where they can't come home from." : "");
    }

    private boolean isOpen(int lot) {
        return !land.isRoad(lot)
                && land.at(lot).isEmpty()
                && town.space.fits(town.construction.road(LotArea.single(grid, lot)));
    }

    private long price(int[] lots) {
        return (long) town.construction.price(LandUse.ROAD)
                * IntStream.of(lots)
                        .map(lot -> land.isWater(lot) ? BRIDGE_FACTOR : 1)
                        .sum();
    }

    private void pave(Route route) {
        Construction construction = town.construction;
        LotArea along = LotArea.between(route.column, route.row, route.endColumn, route.row);
        LotArea down = LotArea.between(route.endColumn, route.row, route.endColumn, route.endRow);
        // The corner goes with the second leg, unless there is none, so that a straight road is one item.
        boolean turns = route.row != route.endRow;
        List<LotArea> stretches =
                construction.stretches(along, lot -> !(turns && grid.column(lot) == route.endColumn) && isOpen(lot));
        stretches.addAll(construction.stretches(down, lot -> turns && isOpen(lot)));
        for (LotArea stretch : stretches) {
            town.space.add(construction.road(stretch));
            stretch.on(grid).forEach(construction::pave);
        }
    }

    private String gaps(Route route) {
        return IntStream.of(route.on(grid)).allMatch(land::isRoad)
                ? ""
                : " It has gaps where something stands; bulldoze those to join it up.";
    }
}
