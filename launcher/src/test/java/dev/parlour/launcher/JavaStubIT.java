package dev.parlour.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcessBuilder;
import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the start script with a {@code java} that only stands for a JDK, as the one in macOS does. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class JavaStubIT {
    /** Takes its version from a file, so that an update leaves the stub itself as it was. */
    private static final String PRETEND_JAVA = """
            case $* in
                -fullversion) echo "openjdk full version \\"$(cat version)\\"" >&2 ;;
                *ArchiveClassesAtExit*) cat version >>archives ;;
                *) echo Started ;;
            esac
            """;

    @TempDir
    Path home;

    private Packaged parlour;

    @BeforeEach
    void copyTheProduct() throws IOException {
        parlour = Packaged.in(home).copyTo(home.resolve("parlour"));
    }

    @Test
    void aStartRunsOneJvm() throws Exception {
        script(home, "exec '" + Path.of(System.getProperty("java.home"), "bin", "java") + "' \"$@\"");
        ProcessBuilder command = command();
        // Every JVM writes a log of its own.
        command.environment().put("JAVA_TOOL_OPTIONS", "-Xlog:gc:file=jvm-%p.log");

        assertThat(parlour.run("", command).out()).startsWith("Parlour ");
        assertThat(home.toFile().list((folder, name) -> name.startsWith("jvm-")))
                .hasSize(1);
    }

    @Test
    void theArchiveIsMadeAgainAfterAnUpdateBehindTheStub() throws Exception {
        pretendJava();
        parlour.run("", command());
        parlour.run("", command());
        Files.writeString(home.resolve("version"), "17.0.2+8\n");
        Result result = parlour.run("", command());

        assertThat(home.resolve("archives")).hasContent("17.0.1+12\n17.0.2+8");
        assertThat(result).isEqualTo(new Result(0, "Started\n", ""));
    }

    @Test
    void onlyTheFirstStartTellsATerminalWhyItWaits() throws Exception {
        pretendJava();

        assertThat(firstLineOnATerminal()).startsWith("Preparing Parlour to start quickly.");
        assertThat(firstLineOnATerminal()).isEqualTo("Started");
    }

    @Test
    void aStubWithNoJdkBehindItIsNamed() throws Exception {
        script(home, "echo 'Unable to locate a Java Runtime.' >&2; exit 1");

        assertThat(parlour.run("", command()).err()).contains("bin/java does not run. Install JDK 17");
    }

    @Test
    void theJavaInRuntimeComesBeforeJavaHome() throws Exception {
        pretendJava();
        script(parlour.folder().resolve("runtime"), PRETEND_JAVA.replace("Started", "Bundled"));

        assertThat(parlour.run("", command()).out()).isEqualTo("Bundled\n");
    }

    private void pretendJava() throws IOException {
        Files.delete(parlour.folder().resolve("cache"));
        Files.writeString(home.resolve("version"), "17.0.1+12\n");
        script(home, PRETEND_JAVA);
    }

    private ProcessBuilder command() {
        ProcessBuilder command = parlour.command("--version");
        command.environment().put("JAVA_HOME", home.toString());
        return command;
    }

    private String firstLineOnATerminal() throws Exception {
        ProcessBuilder command = command();
        Process process = new PtyProcessBuilder(command.command().toArray(String[]::new))
                .setEnvironment(command.environment())
                .setDirectory(home.toString())
                .start();
        String line = process.inputReader(UTF_8).readLine();
        process.waitFor();
        return line;
    }

    private static void script(Path javaHome, String body) throws IOException {
        Path file = Files.createDirectories(javaHome.resolve("bin")).resolve("java");
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
