import dev.parlour.simcity.space.Building;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import java.util.Locale;
import java.util.Random;

/** Loads a game space with fixed items, each put to the placement rules, at two sizes. */
final class FixedItems {
    private static final int FEW = 100_000;
    private static final int LOOKUPS = 100_000;
    private static final int SPACING = 10;

    private FixedItems() {}

    public static void main(String[] arguments) {
        // Without this the small load would pay for the compiler, and flatter the ratio.
        load(FEW, "warm-up");
        double few = load(FEW, "measured");
        double many = load(10 * FEW, "measured");
        System.out.printf(Locale.ROOT, "Ten times the items take %.1f times the time%n", many / few);
    }

    /** Adds buildings row by row, as a world file would, and returns the seconds that took. */
    private static double load(int count, String label) {
        int side = (int) Math.ceil(Math.sqrt(count));
        System.gc();
        long began = System.nanoTime();
        GameSpace space = new GameSpace(new SolidSize(side * SPACING, side * SPACING, 100));
        for (int item = 0; item < count; item++) {
            SolidPosition corner = new SolidPosition(item % side * SPACING, item / side * SPACING, 0);
            space.add(new Building(corner, new SolidSize(8, 8, 10), 1));
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        System.gc();
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        Random random = new Random(1);
        long found = 0;
        began = System.nanoTime();
        for (int lookup = 0; lookup < LOOKUPS; lookup++) {
            FlatPosition at = new FlatPosition(random.nextInt(side * SPACING), random.nextInt(side * SPACING));
            found += space.itemsOver(at, new FlatSize(1, 1)).size();
        }
        System.out.printf(
                Locale.ROOT,
                "%,d items (%s): %.2f s, %d MB of heap; %,d lookups find %,d in %.2f s%n",
                count,
                label,
                seconds,
                heap >> 20,
                LOOKUPS,
                found,
                (System.nanoTime() - began) / 1e9);
        return seconds;
    }
}
