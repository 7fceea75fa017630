package dev.parlour.launcher.plugins.jar;

import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes private copies of jars. A copy is deleted as it is opened, so even a killed process leaves none, unless it dies
 * in the middle of copying. A later start deletes such a leftover.
 */
public final class JarCopies {
    private static final Logger log = LoggerFactory.getLogger(JarCopies.class);
    private static final String PREFIX = "parlour-copy-";
    private static final Duration LEFTOVER_AGE = Duration.ofMinutes(10);

    private final Path folder;

    /** The folder in which copies are made. */
    public record TempFolder(Path path) {}

    @Inject
    JarCopies(TempFolder temp) {
        folder = temp.path();
    }

    /** Opens a copy, or returns nothing if none can be made. It throws only if the copy is no jar. */
    Optional<JarFile> open(Path jar) throws IOException {
        // Files.createTempFile would start SecureRandom, which takes longer than all the copying.
        Path copy = folder.resolve(
                PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            write(jar, copy);
        } catch (IOException e) {
            log.warn("Could not copy {} to {}, so it is read in place: {}", jar, folder, e.toString());
            delete(copy);
            return Optional.empty();
        }
        try {
            return Optional.of(
                    new JarFile(copy.toFile(), false, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE, Runtime.version()));
        } catch (IOException e) {
            delete(copy);
            throw e;
        }
    }

    private static void write(Path jar, Path copy) throws IOException {
        if (copy.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(copy, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            Files.createFile(copy);
        }
        try (OutputStream out = Files.newOutputStream(copy, StandardOpenOption.WRITE)) {
            Files.copy(jar, out);
        }
    }

    /** Deletes the copies that killed processes left. */
    public void deleteLeftovers() {
        Instant old = Instant.now().minus(LEFTOVER_AGE);
        try (DirectoryStream<Path> left = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path copy : left) {
                if (Files.getLastModifiedTime(copy).toInstant().isBefore(old)) {
                    delete(copy);
                }
            }
        } catch (IOException e) {
            log.debug("Could not list {}", folder, e);
        }
    }

    private static void delete(Path copy) {
        try {
            Files.deleteIfExists(copy);
        } catch (IOException e) {
            log.debug("Could not delete {}", copy, e);
        }
    }
}
