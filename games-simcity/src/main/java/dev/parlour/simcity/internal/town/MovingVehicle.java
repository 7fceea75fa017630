package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Trip;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Size;
import dev.parlour.simcity.space.Vehicle;
import java.util.ArrayList;
import java.util.List;

/**
 * A car or a truck of the traffic, as it is at one moment.
 *
 * @param x of its middle, which is in its lane
 * @param heading in quarter turns from east towards south
 */
public record MovingVehicle(long trip, Kind kind, String errand, double x, double y, int heading) {
    private static final int[] RIGHT_X = {0, -1, 0, 1};
    private static final int[] RIGHT_Y = {1, 0, -1, 0};
    private static final double LANE = 2.5;
    private static final List<String> ERRANDS =
            List.of("to work", "to the shops", "with goods", "home", "back to the factory");

    /** Returns those on some lots. */
    public static List<MovingVehicle> on(Town town, LotArea lots) {
        Grid grid = town.land.grid;
        List<MovingVehicle> found = new ArrayList<>();
        town.traffic.forEachVehicle((trip, lot, heading, isInSecondLane) -> {
            if (lots.contains(grid.column(lot), grid.row(lot))) {
                double right = rightOfMiddle(town.traffic.layout.isAvenue(lot), isInSecondLane);
                found.add(of(trip, grid.column(lot), grid.row(lot), heading, right));
            }
        });
        return found;
    }

    /** An avenue has four narrow lanes. A one-way street's second lane is the one that oncoming traffic had. */
    private static double rightOfMiddle(boolean isAvenue, boolean isInSecondLane) {
        if (isAvenue) {
            return isInSecondLane ? LANE / 2 : LANE * 3 / 2;
        }
        return isInSecondLane ? -LANE : LANE;
    }

    private static MovingVehicle of(Trip trip, int column, int row, int heading, double right) {
        int purpose = trip.errand().purpose();
        return new MovingVehicle(
                trip.number(),
                TripDispatcher.isTruck(purpose) ? Kind.TRUCK : Kind.CAR,
                ERRANDS.get(purpose),
                (column + 0.5) * LotArea.METRES + right * RIGHT_X[heading],
                (row + 0.5) * LotArea.METRES + right * RIGHT_Y[heading],
                heading);
    }

    /** Returns it as an item that is in no game space. */
    public Vehicle item() {
        Size usual = kind.usualSize();
        FlatSize size = heading % 2 == 0
                ? new FlatSize(usual.width(), usual.depth())
                : new FlatSize(usual.depth(), usual.width());
        return (Vehicle) kind.create(new FlatPosition(x - size.width() / 2, y - size.depth() / 2), size);
    }
}
