package dev.parlour.launcher.plugins.jar;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder of classes, such as a compiler's output. It is read in place. */
record FolderArchive(Path path) implements Archive {

    @Override
    public boolean contains(String name) {
        try {
            Path file = path.resolve(name).normalize();
            return file.startsWith(path) && Files.exists(file);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    @Override
    public InputStream open(String name) throws IOException {
        return Files.newInputStream(path.resolve(name));
    }

    @Override
    public URL url(String name) throws IOException {
        return path.resolve(name).toUri().toURL();
    }

    @Override
    public List<String> names() throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> path.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    @Override
    public boolean ensureCopied() {
        return true;
    }

    @Override
    public void close() {}
}
