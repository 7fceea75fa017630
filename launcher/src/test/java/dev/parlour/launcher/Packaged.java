package dev.parlour.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the built product through its start script, with a scratch home folder. */
public record Packaged(Path folder, Path home) {
    public static final Path BUILT = Path.of(System.getProperty("parlour.folder", "target/parlour"));

    public record Result(int status, String out, String err) {
        /** Returns the output of {@code --json}. */
        public List<Map<String, Object>> json() throws IOException {
            List<Map<String, Object>> lines = new ArrayList<>();
            for (String line : out.lines().toList()) {
                lines.add(JSON.std.mapFrom(line));
            }
            return lines;
        }
    }

    public static Packaged in(Path home) {
        return new Packaged(BUILT, home);
    }

    /** Copies the product, for a test that changes it. A file in the way of its cache saves making an archive. */
    public Packaged copyTo(Path target) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(one -> !one.startsWith(folder.resolve("cache")))
                    .toList()) {
                Files.copy(file, target.resolve(folder.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        Files.createFile(target.resolve("cache"));
        return new Packaged(target, home);
    }

    public ProcessBuilder command(String... args) {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        List<String> words = new ArrayList<>(List.of(folder.resolve(windows ? "parlour.cmd" : "parlour")
                .toAbsolutePath()
                .toString()));
        words.addAll(List.of(args));
        ProcessBuilder command = new ProcessBuilder(words).directory(home.toFile());
        command.environment().put("PARLOUR_HOME", home.toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return command;
    }

    /** Kills a launcher and waits for its end. On Windows the process is cmd.exe, and the JVM is its child. */
    public static void kill(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        children.forEach(child -> child.onExit().join());
    }

    public Result run(String input, String... args) throws IOException, InterruptedException {
        return run(input, command(args));
    }

    public Result run(String input, ProcessBuilder command) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile(home, "in", ""), input);
        Path out = Files.createTempFile(home, "out", "");
        Path err = Files.createTempFile(home, "err", "");
        Process process = command.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("the process ends")
                    .isTrue();
        } finally {
            if (process.isAlive()) {
                kill(process);
            }
        }
        return new Result(process.exitValue(), Files.readString(out, UTF_8), Files.readString(err, UTF_8));
    }
}
