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

/** Writes a project that builds by itself: the template or an example, and a Maven file repository with core. */
public final class Scaffold {
    private final Path repository;
    private final String version;

    /** Takes this version of core from the distribution's Maven repository. */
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

    /** All is read first, so a damaged distribution leaves nothing. */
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
                    throw new Failure(folder + " already holds files. Name a new or empty folder.");
                }
            }
        } else if (Files.exists(folder)) {
            throw new Failure(folder + " is a file. Name a new or empty folder.");
        }
    }

    /** Returns bytes, since a copy would keep the permissions of a read-only distribution. */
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
