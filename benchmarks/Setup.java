import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code benchmarks/run} has prepared, and the commands that use it. */
final class Setup {
    /** A folder to write in. It holds the benchmarks' own jar, and their libraries in {@code lib}. */
    static final Path SCRATCH = Path.of(System.getProperty("scratch"));

    private Setup() {}

    /** Returns a command that runs the built product through its start script. PARLOUR_HOME is a scratch folder. */
    static List<String> parlour(String... arguments) {
        return join(List.of(System.getProperty("parlour")), List.of(arguments));
    }

    /** Returns a command that runs this JVM's Java. */
    static List<String> java(List<String> arguments) {
        return join(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()), arguments);
    }

    /** Returns the flags that this JVM shares with the start script. */
    static List<String> flags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> flag.startsWith("-X"))
                .toList();
    }

    static List<String> join(List<String> first, List<String> second) {
        List<String> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
