package dev.parlour.launcher.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/writing-a-plugin.md. A block that stands under a path in backticks is that file. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The page's commands are for a POSIX shell")
class AuthorsPageIT {
    private static final Pattern FILE = Pattern.compile("(?ms)^`([^`\\n]+)`:\\n\\n```\\w*\\n(.*?)^```$");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```\\w*\\n(.*?)^```$");

    @TempDir
    Path home;

    private Packaged parlour;
    private String page;

    @BeforeEach
    void readThePage() throws IOException {
        parlour = Packaged.in(home);
        page = Files.readString(Path.of("../docs/writing-a-plugin.md"));
    }

    @Test
    void itsGameIsTheScaffoldsFileForFile() throws IOException, InterruptedException {
        parlour.run("", "new", "mygame");
        List<MatchResult> shown = files("mygame/");

        for (MatchResult file : shown) {
            assertThat(home.resolve(file.group(1))).hasContent(file.group(2));
        }
        try (Stream<Path> written = Files.walk(home.resolve("mygame/src"))) {
            assertThat(written.filter(Files::isRegularFile)).hasSameSizeAs(shown);
        }
    }

    @Test
    void theReadmesTestIsInTheScaffold() throws IOException, InterruptedException {
        parlour.run("", "new", "mygame");
        page = Files.readString(Path.of("../README.md"));

        assertThat(home.resolve("mygame/src/test/java/games/mygame/LamplighterTest.java"))
                .content()
                .containsIgnoringWhitespaces(block("@Test"));
    }

    @Test
    void itsJavacLinesBuildAJarThatPlays() throws IOException, InterruptedException {
        Path jar = buildWithJavac("mygame");

        assertThat(parlour.run("", "--plugins", jar.toString(), "play", "mygame", "--seed", "1")
                        .out())
                .contains(block("Steps: 0"));
    }

    @Test
    void itsAddOnGivesBigCityACommand() throws IOException, InterruptedException {
        Path jar = buildWithJavac("where");

        assertThat(parlour.run("where\n", "--plugins", jar.toString(), "play", "city", "--seed", "1")
                        .out())
                .contains("Suzie is in row 0, column 0.");
    }

    @Test
    void itsWorldsOnlyJarGivesBigCityALevel() throws IOException, InterruptedException {
        Path jar = buildWithJavac("alley");

        assertThat(parlour.run("d\nd\n", "--json", "--plugins", jar.toString(), "play", "city", "alley", "--seed", "1")
                        .json())
                .extracting(line -> line.get("status"))
                .containsExactly("playing", "playing", "won");
    }

    @Test
    void itsMavenLinesFindCoreAndEveryGameInTheDistribution() throws IOException, InterruptedException {
        parlour.run("", "new", "mygame");
        String pom = Files.readString(home.resolve("mygame/pom.xml"));
        String games = Stream.of("city", "adventure", "simcity")
                .map(game -> block("<artifactId>games-city").replace("games-city", "games-" + game))
                .reduce("", String::concat);
        Path project = write("where");
        Files.writeString(
                project.resolve("pom.xml"),
                pom.substring(0, pom.indexOf("<repositories>"))
                        + block("<repositories>").replace("</dependencies>", games + "</dependencies>")
                        + "<build><plugins>" + block("<artifactId>maven-compiler-plugin")
                        + "</plugins></build></project>");

        assertThat(Maven.run(parlour, project, "compile")).doesNotContain("[WARNING]");
        assertThat(project.resolve("target/classes/where/Where.class")).exists();
    }

    @Test
    void itsGradleLinesNameThisVersion() {
        assertThat(block("compileOnly")).contains("\"dev.parlour:core:" + System.getProperty("parlour.version") + "\"");
    }

    private Path buildWithJavac(String name) throws IOException, InterruptedException {
        Path project = write(name);
        if (name.equals("mygame")) {
            replaceAnnotationsWithServicesFiles(project);
        }
        ProcessBuilder shell = new ProcessBuilder(
                        "sh", "-ec", block(name.equals("where") ? "games-city.jar" : "javac --release"))
                .directory(project.toFile());
        shell.environment().put("PARLOUR", parlour.folder().toAbsolutePath().toString());
        shell.environment().merge("PATH", System.getProperty("java.home") + "/bin", (path, jdk) -> jdk + ":" + path);
        if (!Files.exists(project.resolve("manifest.txt"))) {
            Files.writeString(
                    project.resolve("manifest.txt"),
                    files("manifest.txt").get(0).group(2));
        }
        Result result = parlour.run("", shell);
        assertThat(result.status()).as(result.err()).isZero();
        return project.resolve("plugin.jar");
    }

    private void replaceAnnotationsWithServicesFiles(Path project) throws IOException {
        for (MatchResult file : files("mygame/src/main/java/")) {
            Files.writeString(home.resolve(file.group(1)), file.group(2).replaceAll(".*AutoService.*\n", ""));
        }
        for (MatchResult file : files("src/main/resources/META-INF/")) {
            Path path = project.resolve(file.group(1));
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.group(2));
        }
    }

    private Path write(String project) throws IOException {
        for (MatchResult file : files(project + "/")) {
            Path path = home.resolve(file.group(1));
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.group(2));
        }
        return home.resolve(project);
    }

    private List<MatchResult> files(String prefix) {
        return FILE.matcher(page)
                .results()
                .filter(file -> file.group(1).startsWith(prefix))
                .toList();
    }

    private String block(String holding) {
        return BLOCK.matcher(page)
                .results()
                .map(block -> block.group(1))
                .filter(text -> text.contains(holding))
                .findFirst()
                .orElseThrow();
    }
}
