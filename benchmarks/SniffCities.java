import dev.parlour.core.Configurable;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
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
import java.util.function.Predicate;

/**
 * Measures how long a player waits for a Big City puzzle: the thread's CPU time to generate the city, start the game and
 * build the first view, which searches for the par. It uses seeds 0 to 99 with no warm-up, and prints a Markdown table.
 */
final class SniffCities {
    private static final int SEEDS = 100;

    private SniffCities() {}

    public static void main(String[] arguments) throws IOException, InvalidWorldException {
        System.out.println("| Size | World | Median | 99 of 100 within | Slowest |");
        System.out.println("|---|---|--:|--:|--:|");
        measure("8x8");
        measure("16x16");
    }

    private static void measure(String size) throws IOException, InvalidWorldException {
        Game<?> game = find(Game.class, one -> one.info().id().equals("city"));
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        for (String id : List.of("easy", "medium", "hard", "fiendish")) {
            Configurable world =
                    (Configurable) find(World.class, one -> one.info().id().equals(id));
            Options options = Options.of(world.options(), Map.of("size", size));
            double[] millis = new double[SEEDS];
            for (int seed = 0; seed < SEEDS; seed++) {
                long began = threads.getCurrentThreadCpuTime();
                game.start(world.text(seed, options), seed).view();
                millis[seed] = (threads.getCurrentThreadCpuTime() - began) / 1e6;
            }
            Arrays.sort(millis);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | `%s` | %,.0f ms | %,.0f ms | %,.0f ms |%n",
                    size,
                    id,
                    millis[SEEDS / 2],
                    millis[SEEDS * 99 / 100 - 1],
                    millis[SEEDS - 1]);
        }
    }

    private static <T> T find(Class<T> service, Predicate<T> isWanted) {
        return ServiceLoader.load(service).stream()
                .map(ServiceLoader.Provider::get)
                .filter(isWanted)
                .findFirst()
                .orElseThrow();
    }
}
