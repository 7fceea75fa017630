import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Times the start script up to the menu's last entry, in turn with a JVM that prints one line. */
final class TimeToMenu {
    private static final int ROUNDS = 31;
    private static final int PLAYS = 1000;

    private TimeToMenu() {}

    public static void main(String[] arguments) throws Exception {
        fillHome();
        List<String> oneLine = Setup.java(
                List.of("-cp", Setup.SCRATCH.resolve("benchmarks.jar").toString(), "OneLine"));
        Map<String, Callable<Watched>> starts = new LinkedHashMap<>();
        starts.put("One line", () -> Watched.onPipes(oneLine));
        starts.put("Plain menu", () -> Watched.onPipes(Setup.parlour()));
        starts.put("Plain menu, with an option", () -> Watched.onPipes(Setup.parlour("--plain")));
        starts.put("Terminal menu", () -> Watched.onTerminal(Setup.parlour()));

        Map<String, Samples> times = inTurn(starts, ROUNDS);
        double unit = times.get("One line").median();
        times.forEach((name, samples) -> System.out.printf(
                Locale.ROOT,
                "%s: median %.0f ms, %.1f times one line; slowest %.0f ms%n",
                name,
                samples.median(),
                samples.median() / unit,
                samples.slowest()));
    }

    /** Leaves many unfinished plays, each with its record, as a keen player's home folder has. */
    private static void fillHome() throws Exception {
        Path script =
                Files.writeString(Setup.SCRATCH.resolve("plays.txt"), "simcity first-town\ntick\nquit\n".repeat(PLAYS));
        new ProcessBuilder(Setup.parlour())
                .redirectInput(script.toFile())
                .redirectOutput(Redirect.DISCARD)
                .start()
                .waitFor();
        try (Stream<Path> files = Files.walk(Path.of(System.getenv("PARLOUR_HOME"), "saves"))) {
            long saves = files.filter(file -> file.getFileName().toString().startsWith("simcity-"))
                    .count();
            System.out.println("Plays in the Continue list: " + saves);
        }
    }

    /** Starts each in turn, and times it until it prints "Quit". A first round, which fills caches, isn't counted. */
    static Map<String, Samples> inTurn(Map<String, Callable<Watched>> starts, int rounds) throws Exception {
        Map<String, Samples> times = new LinkedHashMap<>();
        for (int round = 0; round <= rounds; round++) {
            for (Map.Entry<String, Callable<Watched>> start : starts.entrySet()) {
                try (Watched watched = start.getValue().call()) {
                    double millis = watched.millisUntil("Quit");
                    if (round > 0) {
                        times.computeIfAbsent(start.getKey(), name -> new Samples())
                                .add(millis);
                    }
                }
            }
        }
        return times;
    }
}
