package dev.parlour.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unpacks the archive with its own Java, and uses it in an environment that has no other. */
@EnabledIfSystemProperty(named = "parlour.runtime", matches = ".+", disabledReason = "It needs -Pruntime")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RuntimeArchiveIT {
    private final List<Path> links = new ArrayList<>();
    private Packaged parlour;
    private Map<String, String> environment;

    @BeforeAll
    void unpack(@TempDir Path home) throws Exception {
        Path archive = Path.of(System.getProperty("parlour.runtime"));
        String name = archive.getFileName().toString().replaceFirst("\\.(zip|tar\\.gz)$", "");
        parlour = new Packaged(home.resolve(name), home);
        String tar = "tar";
        if (OS.WINDOWS.isCurrentOs()) {
            String root = System.getenv("SystemRoot");
            environment = Map.of("SystemRoot", root, "PATH", root + "\\System32", "TEMP", home.toString());
            tar = root + "\\System32\\tar.exe";
        } else {
            environment = Map.of("PATH", toolsWithoutJava(home.resolve("bin")).toString());
        }
        Result result = parlour.run("", new ProcessBuilder(tar, "-xf", archive.toString(), "-C", home.toString()));
        assertThat(result.status()).as(result.err()).isZero();
    }

    /** JUnit would log a warning for each link that it deletes. */
    @AfterAll
    void deleteTheLinks() throws IOException {
        for (Path link : links) {
            Files.delete(link);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"city", "adventure", "simcity"})
    void aGamePlays(String game) throws Exception {
        Result result = parlour.run("1\n", command("--json", "play", game, "--seed", "1"));

        assertThat(result.err()).isEmpty();
        assertThat(result.json())
                .hasSize(2)
                .first()
                .extracting(line -> line.get("status"))
                .isEqualTo("playing");
    }

    @Test
    void aPluginIsInstalledAndPlays() throws Exception {
        String jar = parlour.folder().resolve("examples/klondike.jar").toString();
        assertThat(parlour.run("", command("install", jar)).status()).isZero();

        aGamePlays("klondike");
    }

    @Test
    void thePageIsServed() throws Exception {
        Process web = command("web", "--no-open").redirectErrorStream(true).start();
        try (InputStream page =
                URI.create(web.inputReader(UTF_8).readLine()).toURL().openStream()) {
            assertThat(page).asString(UTF_8).contains("<title>Parlour");
        } finally {
            Packaged.kill(web);
        }
    }

    @Test
    void classesComeFromTheClassDataArchive() throws Exception {
        ProcessBuilder menu = command();
        menu.environment().put("JDK_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log::filecount=0");
        parlour.run("q\n", menu);

        assertThat(Files.readAllLines(parlour.home().resolve("classes.log")))
                .filteredOn(line -> line.contains(".startup.Launcher source:"))
                .singleElement()
                .asString()
                .contains("shared objects file");
    }

    @Test
    void aNewProjectSaysThatBuildingNeedsAJdk() throws Exception {
        assertThat(parlour.run("", command("new", "snake")).out()).contains("needs a JDK", "has no compiler");
    }

    @Test
    void theLicencesAreThere() {
        assertThat(parlour.folder().resolve("THIRD-PARTY.txt")).isNotEmptyFile();
        assertThat(parlour.folder().resolve("runtime/legal/java.base")).isNotEmptyDirectory();
    }

    private ProcessBuilder command(String... args) {
        ProcessBuilder command = parlour.command(args);
        command.environment().clear();
        command.environment().putAll(environment);
        command.environment().put("PARLOUR_HOME", parlour.home().toString());
        return command;
    }

    /** The system's own folders may hold a java, so the start script gets links to everything else in them. */
    private Path toolsWithoutJava(Path bin) throws IOException {
        Files.createDirectory(bin);
        for (String folder : List.of("/bin", "/usr/bin")) {
            try (Stream<Path> tools = Files.list(Path.of(folder))) {
                for (Path tool : tools.filter(Files::exists).toList()) {
                    Path link = bin.resolve(tool.getFileName());
                    if (!tool.endsWith("java") && !Files.exists(link)) {
                        links.add(Files.createSymbolicLink(link, tool));
                    }
                }
            }
        }
        return bin;
    }
}
