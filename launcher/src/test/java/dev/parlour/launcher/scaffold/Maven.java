package dev.parlour.launcher.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.Packaged;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs Maven as an author who has never built Parlour. Its cache links to everything in the user's except
 * {@code dev.parlour}, so no library is fetched twice, and Parlour's own jars neither come from there nor go there.
 */
final class Maven {
    private Maven() {}

    /** Builds a project, and returns what Maven printed. {@code PARLOUR} names the product's folder. */
    static String run(Packaged parlour, Path project, String goal) throws IOException, InterruptedException {
        Path cache = Files.createTempDirectory(parlour.home(), "cache");
        Path usersCache = Path.of(System.getProperty("maven.cache"));
        List<Path> links = new ArrayList<>(link(usersCache, cache, "dev"));
        try {
            links.addAll(link(usersCache.resolve("dev"), cache.resolve("dev"), "parlour"));
            String mvn = Path.of(System.getProperty("maven.home"), "bin", "mvn").toString();
            ProcessBuilder command = new ProcessBuilder(mvn, "-B", "-ntp", "-Dmaven.repo.local=" + cache, goal)
                    .directory(project.toFile());
            command.environment().put("JAVA_HOME", System.getProperty("java.home"));
            // Maven and its test JVMs finish before the optimizing compiler would pay off.
            command.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
            command.environment()
                    .put("PARLOUR", parlour.folder().toAbsolutePath().toString());
            Packaged.Result result = parlour.run("", command);
            assertThat(result.status()).as(result.out() + result.err()).isZero();
            return result.out();
        } finally {
            for (Path link : links) {
                Files.delete(link);
            }
        }
    }

    private static List<Path> link(Path from, Path into, String except) throws IOException {
        List<Path> links = new ArrayList<>();
        if (Files.isDirectory(from)) {
            Files.createDirectories(into);
            try (Stream<Path> entries = Files.list(from)) {
                for (Path entry : entries.filter(path -> !path.endsWith(except)).toList()) {
                    links.add(Files.createSymbolicLink(into.resolve(entry.getFileName()), entry));
                }
            }
        }
        return links;
    }
}
