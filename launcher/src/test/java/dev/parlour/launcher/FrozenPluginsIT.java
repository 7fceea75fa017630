package dev.parlour.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged.Result;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs plugins written for earlier releases, and plays them. Those for 0.1 are built from their frozen source. */
class FrozenPluginsIT {
    static final Path API_2_JAR =
            Path.of("src/test/resources/plugins/api-2/fair.jar").toAbsolutePath();

    private static final Path SOURCES =
            Path.of("src/test/resources/plugins/0.1").toAbsolutePath();

    @TempDir
    static Path home;

    private final Packaged parlour = Packaged.in(home);

    @BeforeAll
    static void buildAndDropIn() throws IOException {
        Files.createDirectories(home.resolve("plugins"));
        Files.copy(API_2_JAR, jar("fair"));
        for (String name : List.of("ferry", "scout", "porter", "gardener")) {
            Path project = SOURCES.resolve(name);
            Path classes = compile(project.resolve("src"), name);
            tool(
                    "jar",
                    List.of(
                            "-cfm",
                            jar(name),
                            project.resolve("manifest.txt"),
                            "-C",
                            classes,
                            ".",
                            "-C",
                            project.resolve("src"),
                            "."));
        }
    }

    @Test
    void theGameIsPlayedSavedResumedAndWon() throws IOException, InterruptedException {
        List<Map<String, Object>> before = play("1\nlantern\ndrift\nundo\nsave half\n", "ferry");
        List<Map<String, Object>> after =
                parlour.run("onward\nrow east\n", "--json", "resume", "half").json();

        assertThat(before).extracting(line -> line.get("ok")).hasSize(6).containsOnly(true);
        assertThat(messages(before.get(1))).isEqualTo("[You take 43 in fares.]");
        assertThat(after.get(0).get("text")).isEqualTo(before.get(2).get("text"));
        assertThat(after).extracting(line -> line.get("status")).containsExactly("playing", "playing", "won");
    }

    @Test
    void aForeignFileIsConvertedAndChecked() throws IOException, InterruptedException {
        Files.writeString(home.resolve("wide.chart"), "~~~~~~~~~\n");

        Result result = parlour.run("", "check", "ferry", "wide.chart", "--seed", "7");

        assertThat(result.status()).isOne();
        assertThat(result.out()).contains("warning: Depths are left out.", "line 1: error: Night falls first.");
    }

    @Test
    void theGamesJarPassesTheCheck() throws IOException, InterruptedException {
        Result result = parlour.run("", "check", jar("ferry").toString());

        assertThat(result.status()).as(result.out()).isZero();
        assertThat(result.out())
                .contains("1 game (ferry), 5 commands and 2 worlds")
                .doesNotContain("warning");
    }

    @Test
    void theAuthorsOwnTestsPass() throws IOException, InterruptedException {
        Path classes = compile(SOURCES.resolve("ferry/test"), "tests", jar("ferry"));

        assertThat(runMain("ferry.FerryTest", classes, jar("ferry"))).contains("The ferry's tests pass.");
    }

    @Test
    void bigCityGetsACommandAndAWorld() throws IOException, InterruptedException {
        List<Map<String, Object>> lines = play("scout-ahead\nd\nd\n", "city", "scouts-yard");

        assertThat(messages(lines.get(1))).isEqualTo("[From 0, 1 of 2 by 3: .sb and s.., 0 moves, 0 of 1 cheeses.]");
        assertThat(lines.get(3)).containsEntry("status", "won");
    }

    @Test
    void theAdventureGetsACommand() throws IOException, InterruptedException {
        List<Map<String, Object>> lines = play(
                "call-porter\n", "adventure", SOURCES.resolve("porter/inn.yaml").toString());

        assertThat(messages(lines.get(1)))
                .contains("Coats.", "Set down in hall after 1 moves.", "Luggage: trunk. Heavy.");
    }

    @Test
    void simCityGetsACommand() throws IOException, InterruptedException {
        List<Map<String, Object>> lines = play(
                "call-gardener\ncall-gardener\n",
                "simcity",
                SOURCES.resolve("gardener/plot.txt").toString());

        assertThat(messages(lines.get(1))).isEqualTo("[Planted item 1 for 30. Trees: 1. Passing by: 0.]");
        assertThat(messages(lines.get(2))).isEqualTo("[In the way: item 1.]");
    }

    @Test
    void theApi2PluginStillCompilesAndItsJarPassesItsOwnTests() throws IOException, InterruptedException {
        compile(API_2_JAR.resolveSibling("src"), "fair");

        assertThat(runMain("fair.FairTest", API_2_JAR)).contains("The fair's tests pass.");
    }

    @Test
    void theApi2JarPassesTheCheck() throws IOException, InterruptedException {
        Result result = parlour.run("", "check", jar("fair").toString());

        assertThat(result.status()).as(result.out()).isZero();
        assertThat(result.out()).contains("duel", "stroll").doesNotContain("warning");
    }

    @Test
    void theApi2PluginReadsAPlayersPackAndRejectsAForeignFile() throws IOException, InterruptedException {
        Files.writeString(home.resolve("two.walk"), "Long\n2 5\n\nShort\n2 2\n");
        Files.write(home.resolve("track.gpx"), new byte[8]);

        List<Map<String, Object>> lines = play("onward\n", "stroll", "two.walk#2");

        assertThat(lines.get(1)).containsEntry("status", "won");
        assertThat(lines.get(1).toString()).contains("You are there.", "label=Walk it again, command=again");
        assertThat(parlour.run("", "play", "stroll", "track.gpx").err()).contains("Export the track as a .walk file.");
    }

    private String runMain(String mainClass, Path... own) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Result result = parlour.run("", new ProcessBuilder(java, "-cp", classPath(own), mainClass));
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private List<Map<String, Object>> play(String input, String... what) throws IOException, InterruptedException {
        Result result = parlour.run(
                input,
                Stream.concat(Stream.of("--json", "--seed", "7", "play"), Stream.of(what))
                        .toArray(String[]::new));
        assertThat(result.err()).isEmpty();
        return result.json();
    }

    private static String messages(Map<String, Object> line) {
        return String.valueOf(line.get("messages"));
    }

    private static Path jar(String name) {
        return home.resolve("plugins").resolve(name + ".jar");
    }

    private static Path compile(Path sources, String name, Path... jars) throws IOException {
        Path classes = home.resolve("classes").resolve(name);
        List<Object> arguments =
                new ArrayList<>(List.of("--release", "17", "-proc:none", "-cp", classPath(jars), "-d", classes));
        arguments.addAll(files(sources, ".java"));
        tool("javac", arguments);
        return classes;
    }

    /** Returns these, and the packaged games and core, with nothing of the launcher. */
    private static String classPath(Path... own) throws IOException {
        List<Path> entries = new ArrayList<>(List.of(own));
        entries.addAll(files(Packaged.BUILT.resolve("games"), ".jar"));
        for (Path jar : files(Packaged.BUILT.resolve("lib"), ".jar")) {
            if (jar.getFileName().toString().matches("(core|slf4j-api|jspecify)(-[0-9].*)?\\.jar")) {
                entries.add(jar);
            }
        }
        return entries.stream().map(entry -> entry.toAbsolutePath().toString()).collect(joining(File.pathSeparator));
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private static void tool(String name, List<?> arguments) {
        StringWriter output = new StringWriter();
        PrintWriter out = new PrintWriter(output, true);
        int status = ToolProvider.findFirst(name)
                .orElseThrow()
                .run(out, out, arguments.stream().map(String::valueOf).toArray(String[]::new));
        assertThat(status).as(output.toString()).isZero();
    }
}
