package dev.parlour.launcher.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.google.common.collect.Maps;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a stand-alone project: the template or an example, and a Maven file repository that contains core. */
public final class Scaffold {
    private final Path repository;
    private final String version;

    /** Creates a scaffold that copies this version of core from the distribution's Maven repository. */
    public Scaffold(Path repository, String version) {
        this.repository = repository;
        this.version = version;
    }

    /** Writes the template, as a game of this name, into a folder that is new or empty. */
    public void write(GameName name, Path folder) throws Failure {
        write(Maps.transformValues(Template.files(name, version), text -> text.getBytes(UTF_8)), folder);
    }

    /** Writes an example into a folder that is new or empty. */
    public void write(Example example, Path folder) throws Failure {
        write(example.files(), folder);
    }

    /** Reads everything before it writes, so that a damaged distribution does not leave a partial project. */
    private void write(Map<String, byte[]> project, Path folder) throws Failure {
        try {
            requireNewOrEmpty(folder);
            Map<String, byte[]> files = coreArtifacts();
            files.putAll(project);
            files.put(".gitignore", Template.gitignore().getBytes(UTF_8));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = folder.resolve(file.getKey());
                Files.createDirectories(target.toAbsolutePath().getParent());
                Files.write(target, file.getValue(), CREATE_NEW);
            }
        } catch (IOException e) {
            throw new Failure(
                    "Can't write a project in " + folder + ". " + Failure.reason(e) + " Choose another folder.");
        }
    }

    private static void requireNewOrEmpty(Path folder) throws IOException, Failure {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                if (entries.findAny().isPresent()) {
                    throw new Failure(folder + " is not empty. Name a new or empty folder.");
                }
            }
        } else if (Files.exists(folder)) {
            throw new Failure(folder + " is a file. Name a new or empty folder.");
        }
    }

    /**
     * Returns the contents as bytes, because copying the files would keep the permissions of a read-only distribution.
     */
    private Map<String, byte[]> coreArtifacts() throws Failure {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String path : List.of(
                artifact("parlour", ".pom"),
                artifact("core", ".pom"),
                artifact("core", ".jar"),
                artifact("core", "-sources.jar"),
                artifact("core", "-javadoc.jar"))) {
            Path source = repository.resolve(path);
            try {
                files.put("repository/" + path, Files.readAllBytes(source));
            } catch (IOException e) {
                throw damaged(source, e);
            }
        }
        return files;
    }

    static Failure damaged(Path part, IOException cause) {
        return new Failure("Can't read " + part + ". " + Failure.reason(cause) + " Unpack or build Parlour again.");
    }

    private String artifact(String id, String suffix) {
        return "dev/parlour/" + id + "/" + version + "/" + id + "-" + version + suffix;
    }
}
