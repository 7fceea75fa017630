import dev.parlour.core.Configurable;
import dev.parlour.core.Options;
import dev.parlour.core.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;

/**
 * Times the making of Big City's fair cities, seed by seed, with no warm-up, by the processor time of the one thread
 * that does it. The arguments, if any, are the number of seeds and then the sizes.
 */
final class SniffCities {
    private SniffCities() {}

    public static void main(String[] arguments) throws IOException {
        int seeds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100;
        List<String> sizes =
                arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : List.of("8x8", "5x5", "16x16");
        for (String size : sizes) {
            for (String id : List.of("fiendish", "hard", "medium", "easy")) {
                measure(id, size, seeds);
            }
        }
    }

    private static void measure(String id, String size, int seeds) throws IOException {
        Configurable world = (Configurable) ServiceLoader.load(World.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(one -> one.info().id().equals(id))
                .findFirst()
                .orElseThrow();
        Options options = Options.of(world.options(), Map.of("size", size));
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        double[] millis = new double[seeds];
        for (int seed = 0; seed < seeds; seed++) {
            long began = threads.getCurrentThreadCpuTime();
            world.text(seed, options);
            millis[seed] = (threads.getCurrentThreadCpuTime() - began) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s %s: median %.0f ms, 99 in 100 within %.0f ms, slowest of %d %.0f ms%n",
                id,
                size,
                millis[seeds / 2],
                millis[seeds * 99 / 100 - 1],
                seeds,
                millis[seeds - 1]);
    }
}
