import dev.parlour.core.Dice;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Times {@code parlour export} on an invented OpenStreetMap file of 3 by 3 km and 40 MB, and watches its memory. */
final class LargeMap {
    private static final int SIDE = 3000;
    private static final int BLOCK = 100;
    private static final int PLOT = 20;
    private static final double DEGREE = 111_195;

    /** What the website adds to every element. */
    private static final String EDIT = "visible=\"true\" version=\"3\" changeset=\"123456789\""
            + " timestamp=\"2024-05-01T12:00:00Z\" user=\"mapper\" uid=\"1234567\"";

    private final Dice dice = Dice.of(1);
    private final StringBuilder ways = new StringBuilder();
    private final Writer out;
    private long id = 1_000_000_000;

    private LargeMap(Writer out) {
        this.out = out;
    }

    public static void main(String[] arguments) throws Exception {
        Path file = Setup.SCRATCH.resolve("large.osm");
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            new LargeMap(out).write();
        }
        Path town = Setup.SCRATCH.resolve("large.txt");
        long began = System.nanoTime();
        Process export = new ProcessBuilder(Setup.parlour("export", "simcity", file.toString()))
                .redirectOutput(town.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long peak = 0;
        while (!export.waitFor(20, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakKilobytes(export));
        }
        if (export.exitValue() != 0) {
            throw new IllegalStateException("The map was not converted.");
        }
        System.out.printf(
                Locale.ROOT,
                "%.1f MB of XML to a town of %.2f MB: %.1f s, %d MB resident at most%n",
                Files.size(file) / 1048576.0,
                Files.size(town) / 1048576.0,
                (System.nanoTime() - began) / 1e9,
                peak >> 10);
    }

    /** Returns what Linux reports, or 0 once the process has ended. */
    private static long peakKilobytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("[^0-9]", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    private void write() throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n");
        out.write(String.format(
                Locale.ROOT, " <bounds minlat=\"0\" minlon=\"0\" maxlat=\"%.7f\" maxlon=\"%<.7f\"/>\n", SIDE / DEGREE));
        for (int line = 0; line < SIDE / BLOCK; line++) {
            street(line, false);
            street(line, true);
        }
        for (int x = 0; x < SIDE; x += BLOCK) {
            for (int y = 0; y < SIDE; y += BLOCK) {
                block(x, y);
            }
        }
        out.append(ways).write("</osm>\n");
    }

    private void street(int line, boolean isNorthward) throws IOException {
        long first = id;
        for (int along = 0; along <= SIDE; along += PLOT) {
            double across = line * BLOCK + 5 + 4 * Math.sin(along / 200.0 + line) + dice.nextInt(3);
            node(isNorthward ? across : along, isNorthward ? along : across);
        }
        // One Chinese character makes Java hold the whole file at two bytes a character.
        String name = tag("name", "\u8def " + line + (isNorthward ? " North" : " East"));
        String oneWay = line % 5 == 2 ? tag("oneway", line % 2 == 0 ? "yes" : "-1") : "";
        way(first, false, tag("highway", line % 5 == 0 ? "primary" : "residential") + name + oneWay);
    }

    private void block(int left, int bottom) throws IOException {
        int kind = dice.nextInt(20);
        if (kind < 2) {
            ring(left + 55, bottom + 55, 40, 60, kind == 0 ? tag("natural", "water") : tag("leisure", "park"));
            return;
        }
        String use = kind == 2 ? "industrial" : kind == 3 ? "retail" : kind == 4 ? "apartments" : "yes";
        for (int x = left + PLOT + 5; x < left + BLOCK; x += PLOT) {
            for (int y = bottom + PLOT + 5; y < bottom + BLOCK; y += PLOT) {
                ring(x, y, 5 + dice.nextInt(4), 14 + dice.nextInt(3), tag("building", use) + tag("source", "survey"));
            }
        }
    }

    private void ring(double x, double y, double radius, int corners, String tags) throws IOException {
        long first = id;
        for (int corner = 0; corner < corners; corner++) {
            double angle = 2 * Math.PI * corner / corners;
            node(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
        }
        way(first, true, tags);
    }

    private void node(double x, double y) throws IOException {
        out.write(String.format(
                Locale.ROOT, " <node id=\"%d\" %s lat=\"%.7f\" lon=\"%.7f\"/>\n", id++, EDIT, y / DEGREE, x / DEGREE));
    }

    /** Adds a way through the nodes from one to the latest. */
    private void way(long first, boolean isClosed, String tags) {
        ways.append(" <way id=\"" + first + "\" " + EDIT + ">\n");
        for (long node = first; node < id + (isClosed ? 1 : 0); node++) {
            ways.append("  <nd ref=\"" + (node < id ? node : first) + "\"/>\n");
        }
        ways.append(tags).append(" </way>\n");
    }

    private static String tag(String key, String value) {
        return "  <tag k=\"" + key + "\" v=\"" + value + "\"/>\n";
    }
}
