package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script in a pretend checkout, with a pretend Maven that only says how it was called. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class StartScriptIT {
    @TempDir
    Path home;

    private Packaged checkout;
    private Path source;

    @BeforeEach
    void layOutABuiltCheckout() throws IOException {
        Path root = home.resolve("my checkout");
        for (String module : List.of("core", "games-city", "examples/hearts", "launcher")) {
            source = project(root.resolve(module));
        }
        Files.createDirectories(root.resolve("launcher/src/assembly"));
        Files.createFile(root.resolve("pom.xml"));
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
        }
        Packaged.in(home)
                .copyTo(Files.createDirectory(root.resolve("launcher/target")).resolve("parlour"));
        Files.copy(Packaged.BUILT.resolve("parlour"), root.resolve("parlour"), StandardCopyOption.COPY_ATTRIBUTES);
        checkout = new Packaged(root, home);
    }

    @Test
    void itBuildsOnlyOnceASourceIsNewerAndKeepsProgressOffStandardOutput() throws Exception {
        assertThat(versionWithMaven("3.9.9").err()).isEmpty();

        touchSource();
        Result result = versionWithMaven("3.9.9");

        assertThat(result.err()).contains("Building Parlour", "mvn -B", "-Dquick package");
        assertThat(result.out()).matches("Parlour [0-9.]+\n");
    }

    @Test
    void anAuthorsProjectInTheCheckoutCausesNoBuild() throws Exception {
        source = project(home.resolve("my checkout/mygame"));
        touchSource();

        assertThat(versionWithMaven("3.9.9").err()).isEmpty();
    }

    @Test
    void anOldMavenIsNamed() throws Exception {
        touchSource();

        assertThat(versionWithMaven("3.5.4").err()).startsWith("parlour: Maven 3.5.4 is too old.");
    }

    @Test
    void anOldOrMissingJavaIsNamed() throws Exception {
        ProcessBuilder command = checkout.command();
        command.environment().put("JAVA_HOME", home.toString());
        assertThat(checkout.run("", command).err()).contains("there is no Java there");

        script("java", "echo 'openjdk version \"11.0.2\" 2019-01-15' >&2");
        Result result = checkout.run("", command);
        assertThat(result.err()).startsWith("parlour: Java 11.0.2 is too old.");
        assertThat(result.status()).isEqualTo(1);
    }

    /** Lays out a Maven project, and returns its one source file. */
    private static Path project(Path folder) throws IOException {
        Path sources = Files.createDirectories(folder.resolve("src/main"));
        Files.createFile(folder.resolve("pom.xml"));
        return Files.createFile(sources.resolve("A.java"));
    }

    private void touchSource() throws IOException {
        Path jar = checkout.folder().resolve("launcher/target/parlour/lib/launcher.jar");
        Instant built = Files.getLastModifiedTime(jar).toInstant();
        Files.setLastModifiedTime(source, FileTime.from(built.plusSeconds(60)));
    }

    private Result versionWithMaven(String version) throws Exception {
        script("mvn", "echo \"Apache Maven " + version + "\"; echo mvn \"$@\"");
        ProcessBuilder command = checkout.command("--version");
        command.environment().merge("PATH", home.resolve("bin") + ":", (path, first) -> first + path);
        return checkout.run("", command);
    }

    private void script(String name, String body) throws IOException {
        Path file = Files.createDirectories(home.resolve("bin")).resolve(name);
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
