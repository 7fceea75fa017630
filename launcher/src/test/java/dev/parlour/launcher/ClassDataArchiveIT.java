package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class ClassDataArchiveIT {
    private static final String FROM_ARCHIVE = "dev.parlour.launcher.startup.Launcher source: shared objects file";
    private static final String FROM_JAR = "dev.parlour.launcher.startup.Launcher source: file:";

    @TempDir
    Path home;

    private Packaged parlour;
    private Path archive;

    @BeforeEach
    void copyTheProduct() throws IOException {
        assumeThat(Path.of(System.getProperty("java.home"), "lib/server/classes.jsa"))
                .as("the JDK's own archive, which Parlour's builds on, and which some JDKs for macOS lack")
                .exists();
        // Java 17 archives no class from a path with a space.
        parlour = Packaged.in(home).copyTo(home.resolve("parlour"));
        archive = parlour.folder().resolve("cache/java-" + Runtime.version().feature() + ".jsa");
    }

    /** This is one test because each archive takes seconds to make. */
    @Test
    void itIsMadeOnceAndAgainAfterDamageOrANewBuild() throws Exception {
        Files.delete(archive.getParent());
        assertThat(classesOfAQuietMenu()).contains(FROM_ARCHIVE);
        Object first = Files.getAttribute(archive, "fileKey");

        assertThat(classesOfAQuietMenu()).contains(FROM_ARCHIVE);
        assertThat(Files.getAttribute(archive, "fileKey")).isEqualTo(first);

        byte[] whole = Files.readAllBytes(archive);
        Files.delete(archive);
        Files.write(archive, Arrays.copyOf(whole, whole.length / 2));
        assertThat(classesOfAQuietMenu()).contains(FROM_ARCHIVE);
        assertThat(archive.getParent().toFile().list()).hasSize(2);

        // The script does not notice a changed library. The JVM does, and must skip the archive silently.
        touch("lib/core-" + System.getProperty("parlour.version") + ".jar");
        assertThat(classesOfAQuietMenu()).contains(FROM_JAR);

        touch("lib/launcher.jar");
        assertThat(classesOfAQuietMenu()).contains(FROM_ARCHIVE);
    }

    @Test
    void aCacheThatCannotBeWrittenOnlyCostsTime() throws Exception {
        assertThat(archive.getParent()).isRegularFile();

        assertThat(classesOfAQuietMenu()).contains(FROM_JAR);
    }

    private void touch(String jar) throws IOException {
        Path file = parlour.folder().resolve(jar);
        Instant before = Files.getLastModifiedTime(file).toInstant();
        Files.setLastModifiedTime(file, FileTime.from(before.plusSeconds(60)));
    }

    /** Shows the menu, and returns where each class came from. */
    private String classesOfAQuietMenu() throws Exception {
        Path log = home.resolve("classes.log");
        String option = "-Xlog:class+load:file=" + log + "::filecount=0";
        ProcessBuilder command = parlour.command();
        command.environment().put("JDK_JAVA_OPTIONS", option);
        Result result = parlour.run("q\n", command);
        assertThat(result.out()).startsWith("Parlour\n").contains("q. Quit");
        assertThat(result.err()).isEqualTo("NOTE: Picked up JDK_JAVA_OPTIONS: " + option + "\n");
        return Files.readString(log);
    }
}
