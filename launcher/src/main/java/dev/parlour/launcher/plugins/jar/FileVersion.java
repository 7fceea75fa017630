package dev.parlour.launcher.plugins.jar;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.Stream;

/** The attributes that show whether a file has changed, without reading it. Create this before you read the file. */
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
            // A missing file has a version too, so that its creation is detected.
            return new FileVersion(path, List.of());
        }
    }

    boolean isCurrent() {
        // A record's generated equals takes about 15 ms to link, which would delay the menu.
        return attributes.equals(of(path).attributes);
    }
}
