package dev.parlour.launcher.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An example project in the distribution. Its folder, its jar and its game's id have the same name. */
public final class Example {
    /**
     * The repository path in an example's pom inside a checkout. A generated project has its own copy of the
     * repository.
     */
    private static final String CHECKOUT_REPOSITORY = "../../launcher/target/parlour/repository";

    private final Path folder;

    private Example(Path folder) {
        this.folder = folder;
    }

    /** Finds an example in the distribution. If there is none with this name, the failure lists the valid names. */
    public static Example named(String name, Path examples) throws Failure {
        List<String> names = names(examples);
        if (!names.contains(name)) {
            throw Failure.wrongUsage(
                    "There is no example \"" + name + "\". Choose one of " + String.join(", ", names) + ".");
        }
        return new Example(examples.resolve(name));
    }

    static List<String> names(Path examples) throws Failure {
        try (Stream<Path> entries = Files.list(examples)) {
            return entries.filter(entry -> Files.exists(entry.resolve("pom.xml")))
                    .map(entry -> entry.getFileName().toString())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw Scaffold.damaged(examples, e);
        }
    }

    /** Returns each file's bytes by its path in the project. */
    Map<String, byte[]> files() throws Failure {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString(), Files.readAllBytes(file));
            }
            String pom = Files.readString(folder.resolve("pom.xml"));
            files.put("pom.xml", pom.replace(CHECKOUT_REPOSITORY, "repository").getBytes(UTF_8));
            return files;
        } catch (IOException e) {
            throw Scaffold.damaged(folder, e);
        }
    }
}
