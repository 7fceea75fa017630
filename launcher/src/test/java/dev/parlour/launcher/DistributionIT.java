package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It checks POSIX permissions")
class DistributionIT {
    private static final String VERSION = System.getProperty("parlour.version");
    private static final String NAME = "parlour-" + VERSION;
    private static final Pattern LINK = Pattern.compile("]\\(([^:#)]*)(?:#([^)]+))?\\)");

    @TempDir
    Path home;

    @Test
    void itPlaysAndScaffoldsFromAReadOnlyFolderWithSpaces() throws IOException, InterruptedException {
        Path folder = untar();
        Packaged parlour = new Packaged(folder, home);
        List<String> before = names(folder);
        run("chmod", "-R", "a-w", folder.toString());
        try {
            for (String game : List.of("city", "adventure", "simcity")) {
                Result result = parlour.run("1\n", "--json", "play", game, "--seed", "1");
                assertThat(result.err()).isEmpty();
                assertThat(result.json())
                        .hasSize(2)
                        .first()
                        .extracting(line -> line.get("status"))
                        .isEqualTo("playing");
            }
            assertThat(parlour.run("", "new", "mygame").status()).isZero();

            assertThat(Files.getPosixFilePermissions(home.resolve("mygame").resolve(core(".jar"))))
                    .contains(PosixFilePermission.OWNER_WRITE);
            // Root may write in spite of the permissions, so look as well.
            assertThat(names(folder)).isEqualTo(before);
        } finally {
            run("chmod", "-R", "u+w", folder.toString());
        }
    }

    @Test
    void bothArchivesHoldOneFolderWithAnExecutableScriptAndNoPlugins() throws IOException, InterruptedException {
        Path folder = untar();
        assertThat(folder.resolve("plugins")).isEmptyDirectory();
        assertThat(folder.resolve("parlour.cmd")).exists();
        assertThat(folder.getParent().toFile().list()).containsExactly(NAME);

        try (FileSystem zip = FileSystems.newFileSystem(archive(".zip"), Map.of("enablePosixFileAttributes", true))) {
            assertThat(names(zip.getPath("/"))).isEqualTo(names(folder.getParent()));
            assertThat(Files.getPosixFilePermissions(zip.getPath(NAME, "parlour")))
                    .contains(PosixFilePermission.OTHERS_EXECUTE);
        }
    }

    @Test
    void theBuiltFolderHasAPlaceForPluginsToo() {
        assertThat(Packaged.BUILT.resolve("plugins")).isDirectory();
    }

    @Test
    void everyLinkOfTheManualLeadsToAFileAndAHeading() throws IOException, InterruptedException {
        Path folder = untar();
        List<String> pages =
                names(folder).stream().filter(name -> name.endsWith(".md")).toList();
        assertThat(pages).contains("README.md", "docs/playing.md");

        for (String name : pages) {
            Path page = folder.resolve(name);
            Matcher link = LINK.matcher(Files.readString(page));
            while (link.find()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in %s", name).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target)).as("a link in %s", name).contains(link.group(2));
                }
            }
        }
    }

    @Test
    void theJavadocShowsTheOfferedPackagesOnly() throws IOException {
        try (ZipFile javadoc =
                new ZipFile(Packaged.BUILT.resolve(core("-javadoc.jar")).toFile())) {
            assertThat(javadoc.stream().map(ZipEntry::getName))
                    .contains(
                            "dev/parlour/core/Game.html",
                            "dev/parlour/core/view/Board.html",
                            "dev/parlour/core/testing/GameKit.html")
                    .noneMatch(name -> name.contains("internal"));
        }
    }

    private Path untar() throws IOException, InterruptedException {
        Path place = Files.createDirectory(home.resolve("Games of mine"));
        run("tar", "-xzf", archive(".tar.gz").toString(), "-C", place.toString());
        return place.resolve(NAME);
    }

    private void run(String... command) throws IOException, InterruptedException {
        Result result = Packaged.in(home).run("", new ProcessBuilder(command));
        assertThat(result.status()).as(result.err()).isZero();
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static Path archive(String ending) {
        return Packaged.BUILT.toAbsolutePath().resolveSibling(NAME + ending);
    }

    private static String core(String ending) {
        return "repository/dev/parlour/core/" + VERSION + "/core-" + VERSION + ending;
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> folder.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }
}
