import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;

/** Times the plain menu with more and more plugin jars, beside PF4J loading as many. Each jar holds one class. */
final class ManyJars {
    private static final List<Integer> COUNTS = List.of(3, 30, 300);
    private static final int ROUNDS = 11;

    /** A sort of jar. In its texts, # stands for the jar's number. */
    private record Kind(String source, String index, String manifest) {}

    private static final Kind PARLOUR = new Kind("""
            import dev.parlour.core.*;
            public class Game# implements Game<State> {
                public GameInfo info() { return GameInfo.of("game#", "Title #.", "Only for the menu."); }
                public State start(String world, long seed) { throw new UnsupportedOperationException(); }
            }
            """, "META-INF/services/dev.parlour.core.Game", "");

    private static final Kind PF4J =
            new Kind("""
            @org.pf4j.Extension
            public class Game# implements Pf4jMenu.Titled {
                public String title() { return "Title #."; }
            }
            """, "META-INF/extensions.idx", "Plugin-Id: game#\nPlugin-Version: 1.0.0\n");

    private ManyJars() {}

    public static void main(String[] arguments) throws Exception {
        Path archive = Setup.SCRATCH.resolve("pf4j.jsa");
        Map<String, Callable<Watched>> starts = new LinkedHashMap<>();
        for (int count : COUNTS) {
            Path theirs = jars(PF4J, count);
            if (!Files.exists(archive)) {
                requireAll(count, pf4j("-XX:ArchiveClassesAtExit=" + archive, theirs));
            }
            Map<String, List<String>> commands = Map.of(
                    "Parlour",
                            Setup.parlour(
                                    "--no-plugins",
                                    "--plugins",
                                    jars(PARLOUR, count).toString()),
                    "PF4J", pf4j("-XX:SharedArchiveFile=" + archive, theirs));
            for (String name : List.of("Parlour", "PF4J")) {
                requireAll(count, commands.get(name));
                starts.put(name + ", " + count + " jars", () -> Watched.onPipes(commands.get(name)));
            }
        }
        TimeToMenu.inTurn(starts, ROUNDS)
                .forEach((name, times) -> System.out.printf(Locale.ROOT, "%s: median %.0f ms%n", name, times.median()));
    }

    /** PF4J gets Parlour's flags, and a class-data archive of its own. */
    private static List<String> pf4j(String archive, Path jars) {
        String path =
                Setup.SCRATCH.resolve("benchmarks.jar") + File.pathSeparator + Setup.SCRATCH.resolve("lib") + "/*";
        return Setup.java(
                Setup.join(Setup.flags(), List.of(archive, "-cp", path, Pf4jMenu.class.getName(), jars.toString())));
    }

    private static void requireAll(int count, List<String> command) throws IOException {
        Process process = new ProcessBuilder(command).start();
        process.getOutputStream().close();
        String menu = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (menu.lines().filter(line -> line.contains("Title ")).count() != count) {
            throw new IllegalStateException("The menu does not show " + count + " games:\n" + menu);
        }
    }

    private static Path jars(Kind kind, int count) throws IOException {
        Path classes = Files.createTempDirectory(Setup.SCRATCH, "classes");
        List<String> javac = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        for (int n = 1; n <= count; n++) {
            javac.add(Files.writeString(classes.resolve("Game" + n + ".java"), numbered(kind.source(), n))
                    .toString());
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)) != 0) {
            throw new IllegalStateException("The plugins do not compile.");
        }
        Path jars = Files.createTempDirectory(Setup.SCRATCH, "jars");
        for (int n = 1; n <= count; n++) {
            String file = "Game" + n + ".class";
            try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(jars.resolve("game" + n + ".jar")))) {
                jar.putNextEntry(new JarEntry("META-INF/MANIFEST.MF"));
                jar.write(("Manifest-Version: 1.0\n" + numbered(kind.manifest(), n)).getBytes(UTF_8));
                jar.putNextEntry(new JarEntry(kind.index()));
                jar.write(("Game" + n).getBytes(UTF_8));
                jar.putNextEntry(new JarEntry(file));
                Files.copy(classes.resolve(file), jar);
            }
        }
        return jars;
    }

    private static String numbered(String text, int number) {
        return text.replace("#", Integer.toString(number));
    }
}
