import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Traffic;
import dev.parlour.simcity.internal.traffic.Trip;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/** Times the traffic alone with 100,000 vehicles and with a million, on grids of streets that are equally full. */
final class MillionVehicles {
    private static final int LOTS_PER_VEHICLE = 10;
    private static final int BLOCK = 5;
    private static final int REACH = 100;
    private static final int ROUNDS = 5;

    /** A multiple of the period of everything that the traffic does only now and then. */
    private static final int STEPS_A_ROUND = 32;

    private static final Trip.Errand ERRAND = new Trip.Errand(0, 0, 0);

    private final int vehicles;
    private final int side;
    private final Grid grid;
    private final Traffic traffic;
    private final Random random = new Random(1);
    private final double[] stepping = new double[ROUNDS];
    private final double[] starting = new double[ROUNDS];

    private MillionVehicles(int vehicles) {
        this.vehicles = vehicles;
        side = (int) Math.sqrt((double) vehicles * LOTS_PER_VEHICLE) / BLOCK * BLOCK + 1;
        grid = new Grid(side, side);
        traffic = new Traffic(grid, (trip, ending, steps) -> {});
        for (int street = 0; street < side; street += BLOCK) {
            for (int along = 0; along < side; along++) {
                traffic.addRoad(grid.lot(street, along));
                traffic.addRoad(grid.lot(along, street));
            }
        }
    }

    public static void main(String[] arguments) {
        MillionVehicles small = new MillionVehicles(100_000);
        MillionVehicles large = new MillionVehicles(1_000_000);
        // The first round is driven twice, to fill the roads and warm up.
        for (int round = -1; round < ROUNDS; round++) {
            small.drive(Math.max(0, round));
            large.drive(Math.max(0, round));
        }
        small.report();
        large.report();
        System.gc();
        Runtime heap = Runtime.getRuntime();
        System.out.printf(
                Locale.ROOT,
                "A step costs %.1f times as much, and %.1f times with its new trips; both hold %d MB of %d%n",
                median(large.stepping) / median(small.stepping),
                large.whole() / small.whole(),
                (heap.totalMemory() - heap.freeMemory()) >> 20,
                heap.maxMemory() >> 20);
    }

    private void drive(int round) {
        long startingNanos = 0;
        long steppingNanos = 0;
        for (int step = 0; step < STEPS_A_ROUND; step++) {
            long began = System.nanoTime();
            while (traffic.tripCounts().underWay() < vehicles) {
                // A town, too, starts a step's trips in the order of the lots.
                random.ints(vehicles - traffic.tripCounts().underWay(), 0, side * side)
                        .sorted()
                        .forEach(at -> startTrip(at % side, at / side));
            }
            long started = System.nanoTime();
            traffic.step();
            steppingNanos += System.nanoTime() - started;
            startingNanos += started - began;
        }
        stepping[round] = steppingNanos / 1e6 / STEPS_A_ROUND;
        starting[round] = startingNanos / 1e6 / STEPS_A_ROUND;
    }

    private void startTrip(int column, int row) {
        int goalColumn = column + random.nextInt(2 * REACH + 1) - REACH;
        int goalRow = row + random.nextInt(2 * REACH + 1) - REACH;
        int from = street(column, row);
        if (grid.contains(goalColumn, goalRow) && traffic.hasRoom(from)) {
            traffic.start(from, street(goalColumn, goalRow), ERRAND);
        }
    }

    private int street(int column, int row) {
        return random.nextBoolean() ? grid.lot(column - column % BLOCK, row) : grid.lot(column, row - row % BLOCK);
    }

    private void report() {
        System.out.printf(
                Locale.ROOT,
                "%,d vehicles on %,d lots a side: %.1f ms a step, %.1f ms with its new trips; %,d arrived%n",
                vehicles,
                side,
                median(stepping),
                whole(),
                traffic.tripCounts().finished());
    }

    private double whole() {
        return median(stepping) + median(starting);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
