package dev.parlour.launcher.plugins.jar;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.Stream;

/** What tells one version of a file from the next without reading it. Take it before reading the file. */
record FileVersion(Path path, List<Object> attributes) {

    static FileVersion of(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            if (file.isDirectory()) {
                try (Stream<Path> all = Files.walk(path)) {
                    return new FileVersion(
                            path,
                            List.of(all.filter(Files::isRegularFile)
                                    .sorted()
                                    .map(FileVersion::of)
                                    .toList()));
                }
            }
            return new FileVersion(
                    path,
                    List.of(
                            file.size(),
                            file.lastModifiedTime(),
                            String.valueOf(file.fileKey()),
                            Files.isReadable(path)));
        } catch (IOException | UncheckedIOException e) {
            // A file that is missing has a version too, so that its arrival is noticed.
            return new FileVersion(path, List.of());
        }
    }

    boolean isCurrent() {
        // A record's own equals takes some 15 ms to link, and this is on the way to the menu.
        return attributes.equals(of(path).attributes);
    }
}
