package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Where jars are looked for, in order of rank.
 *
 * @param builtIn the folder of the built-in games
 * @param named what the command line names: folders of jars, jars, or folders of classes; each must exist
 * @param usual the plugins folders
 */
record Places(Path builtIn, List<Path> named, List<Path> usual) {
    List<Path> files(Consumer<Problem> problems) {
        List<Path> files = new ArrayList<>(jars(builtIn, problems));
        for (Path place : named) {
            if (!Files.exists(place)) {
                problems.accept(new Problem(
                        place.toString(), "There is no such file or folder.", "Correct the path after --plugins."));
            } else if (!Files.isDirectory(place) || Files.isDirectory(place.resolve(Parcel.SERVICES))) {
                files.add(place);
            } else {
                List<Path> jars = jars(place, problems);
                files.addAll(jars.isEmpty() && holdsClasses(place) ? List.of(place) : jars);
            }
        }
        usual.forEach(folder -> files.addAll(jars(folder, problems)));
        return files;
    }

    /** Returns the jars in a folder, without the by-products of builds and file systems. */
    static List<Path> jars(Path folder, Consumer<Problem> problems) {
        return entries(folder, problems).stream()
                .filter(file -> JarNames.isLoaded(name(file)))
                .toList();
    }

    /** Returns what a folder holds, without dot files, in an order that is the same on every system. */
    static List<Path> entries(Path folder, Consumer<Problem> problems) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !name(file).startsWith("."))
                    .sorted(Comparator.comparing(Places::name))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            problems.accept(new Problem(folder.toString(), "The folder can't be read.", "Check its permissions."));
            return List.of();
        }
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static boolean holdsClasses(Path folder) {
        try (Stream<Path> files = Files.walk(folder, 8)) {
            return files.anyMatch(file -> name(file).endsWith(".class"));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }
}
