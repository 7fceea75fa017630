import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Traffic;
import dev.parlour.simcity.internal.traffic.Trip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drives the same trips over the same grid in Parlour and in both of SUMO's models. */
final class BesideSumo {
    private static final int JUNCTIONS = 30;
    private static final int LOTS_PER_BLOCK = 20;
    private static final int TRIPS = 10_000;
    private static final int LEAVING_SECONDS = 100;
    private static final int SECONDS = 400;
    private static final int WARM_RUNS = 9;
    private static final Trip.Errand ERRAND = new Trip.Errand(0, 0, 0);

    /** One way along one block, between two junctions that are numbered row by row. */
    private record Street(int from, int to) {
        String id() {
            return from + "_" + to;
        }

        int middle(Grid grid) {
            return grid.lot(
                    (from % JUNCTIONS + to % JUNCTIONS) * LOTS_PER_BLOCK / 2,
                    (from / JUNCTIONS + to / JUNCTIONS) * LOTS_PER_BLOCK / 2);
        }
    }

    private record Journey(int second, Street from, Street to) {}

    private record Run(long updates, double stepping, double routing, Traffic.TripCounts tripCounts) {
        double rate() {
            return updates / stepping;
        }
    }

    private final List<Street> streets = new ArrayList<>();
    private final List<Journey> journeys = new ArrayList<>();
    private final Path folder;

    private BesideSumo(Path folder) {
        this.folder = folder;
        for (int junction = 0; junction < JUNCTIONS * JUNCTIONS; junction++) {
            if (junction % JUNCTIONS > 0) {
                streets.addAll(List.of(new Street(junction, junction - 1), new Street(junction - 1, junction)));
            }
            if (junction >= JUNCTIONS) {
                int above = junction - JUNCTIONS;
                streets.addAll(List.of(new Street(junction, above), new Street(above, junction)));
            }
        }
        Random random = new Random(1);
        for (int trip = 0; trip < TRIPS; trip++) {
            journeys.add(new Journey(
                    trip * LEAVING_SECONDS / TRIPS,
                    streets.get(random.nextInt(streets.size())),
                    streets.get(random.nextInt(streets.size()))));
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BesideSumo benchmark = new BesideSumo(Path.of(arguments[0]));
        Run first = benchmark.parlour();
        List<Run> warm = new ArrayList<>();
        while (warm.size() < WARM_RUNS) {
            warm.add(benchmark.parlour());
        }
        warm.sort((one, other) -> Double.compare(one.rate(), other.rate()));
        say("Parlour: %,d vehicle updates, %s", first.updates(), first.tripCounts());
        benchmark.routeForSumo();
        double mesoscopic = benchmark.sumo("SUMO --mesosim", "--mesosim");
        report("Parlour, first run", first, mesoscopic);
        report("Parlour, median of " + WARM_RUNS + " more", warm.get(WARM_RUNS / 2), mesoscopic);
        benchmark.sumo("SUMO default", "");
    }

    private static void report(String name, Run run, double mesoscopic) {
        double withRouting = run.updates() / (run.stepping() + run.routing());
        say(
                "%s: %,.0f updates/s (%.1f x mesosim); routing %.3f s; with routing %,.0f updates/s (%.1f x)",
                name, run.rate(), run.rate() / mesoscopic, run.routing(), withRouting, withRouting / mesoscopic);
    }

    /** Routing is what starting the trips takes. Detours round jams are found within a step, and count as stepping. */
    private Run parlour() {
        int side = (JUNCTIONS - 1) * LOTS_PER_BLOCK + 1;
        Grid grid = new Grid(side, side);
        Traffic traffic = new Traffic(grid, (trip, ending, steps) -> {});
        for (int street = 0; street < side; street += LOTS_PER_BLOCK) {
            for (int along = 0; along < side; along++) {
                traffic.addRoad(grid.lot(street, along));
                traffic.addRoad(grid.lot(along, street));
            }
        }
        List<Journey> waiting = new ArrayList<>();
        long updates = 0;
        long stepping = 0;
        long routing = 0;
        for (int second = 0, next = 0; second < SECONDS; second++) {
            while (next < TRIPS && journeys.get(next).second() == second) {
                waiting.add(journeys.get(next++));
            }
            long began = System.nanoTime();
            waiting.removeIf(
                    one -> traffic.start(one.from().middle(grid), one.to().middle(grid), ERRAND));
            long routed = System.nanoTime();
            traffic.step();
            stepping += System.nanoTime() - routed;
            routing += routed - began;
            updates += traffic.tripCounts().underWay();
        }
        return new Run(updates, stepping / 1e9, routing / 1e9, traffic.tripCounts());
    }

    private void routeForSumo() throws IOException, InterruptedException {
        List<String> nodes = new ArrayList<>();
        for (int junction = 0; junction < JUNCTIONS * JUNCTIONS; junction++) {
            nodes.add("<node id='" + junction + "' x='" + junction % JUNCTIONS * LOTS_PER_BLOCK * 10 + "' y='"
                    + junction / JUNCTIONS * LOTS_PER_BLOCK * 10 + "'/>");
        }
        List<String> edges = new ArrayList<>();
        for (Street street : streets) {
            edges.add("<edge id='" + street.id() + "' from='" + street.from() + "' to='" + street.to() + "'/>");
        }
        List<String> trips = new ArrayList<>();
        for (Journey one : journeys) {
            trips.add("<trip id='" + trips.size() + "' depart='" + one.second() + "' from='"
                    + one.from().id() + "' to='" + one.to().id() + "'/>");
        }
        write("nodes", nodes);
        write("edges", edges);
        write("routes", trips);
        run("netconvert -n nodes.xml -e edges.xml -o net.xml");
        long began = System.nanoTime();
        run("duarouter -n net.xml -r routes.xml -o routed.xml --routing-algorithm astar --no-step-log");
        say("SUMO routing (duarouter, with its files): %.2f s", (System.nanoTime() - began) / 1e9);
    }

    /** Returns SUMO's own figure for its updates a second, which leaves out loading the network. */
    private double sumo(String name, String options) throws IOException, InterruptedException {
        String output = run("sumo -n net.xml -r routed.xml --xml-validation.net never --xml-validation.routes never"
                + " --no-step-log --no-warnings --duration-log.statistics --step-length 1 --end " + SECONDS + " "
                + options);
        double rate = figure(output, "UPS");
        say(
                "%s: %,.0f updates/s; %.0f trips started, %.0f under way",
                name, rate, figure(output, "Inserted"), figure(output, "Running"));
        return rate;
    }

    private static double figure(String output, String label) throws IOException {
        Matcher found = Pattern.compile(label + ": ([0-9.]+)").matcher(output);
        if (!found.find()) {
            throw new IOException("SUMO did not report " + label + ":\n" + output);
        }
        return Double.parseDouble(found.group(1));
    }

    private void write(String name, List<String> elements) throws IOException {
        Files.writeString(
                folder.resolve(name + ".xml"), "<" + name + ">\n" + String.join("\n", elements) + "\n</" + name + ">");
    }

    private String run(String command) throws IOException, InterruptedException {
        Path log = folder.resolve("output.txt");
        Process process = new ProcessBuilder((command.strip() + " --xml-validation never").split(" ", -1))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed:\n" + Files.readString(log));
        }
        return Files.readString(log);
    }

    private static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
