import dev.parlour.core.World;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;

/** Times the making of Big City's fair cities, seed by seed, with no warm-up. */
final class SniffCities {
    private static final int SEEDS = 300;

    private SniffCities() {}

    public static void main(String[] arguments) throws IOException {
        for (String id : List.of("hard", "medium", "easy")) {
            World world = ServiceLoader.load(World.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .filter(one -> one.info().id().equals(id))
                    .findFirst()
                    .orElseThrow();
            double[] millis = new double[SEEDS];
            for (int seed = 0; seed < SEEDS; seed++) {
                long began = System.nanoTime();
                world.text(seed);
                millis[seed] = (System.nanoTime() - began) / 1e6;
            }
            Arrays.sort(millis);
            System.out.printf(
                    Locale.ROOT,
                    "%s: median %.0f ms, 99 in 100 within %.0f ms, slowest of %d %.0f ms%n",
                    id,
                    millis[SEEDS / 2],
                    millis[SEEDS * 99 / 100 - 1],
                    SEEDS,
                    millis[SEEDS - 1]);
        }
    }
}
