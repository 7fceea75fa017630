package dev.parlour.launcher.plugins.jar;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes private copies of jars, so that the originals can be replaced or deleted during a game. The copies for one
 * class loader share a folder, which is deleted when the loader closes or Parlour exits. A later start deletes the
 * copies that a killed process left.
 */
public final class JarCopies {
    private static final Logger log = LoggerFactory.getLogger(JarCopies.class);
    private static final String PREFIX = "parlour-copy-";
    private static final Pattern NAME_WITH_PROCESS = Pattern.compile(PREFIX + "([0-9]{1,18})-.*");
    private static final Duration LEFTOVER_AGE = Duration.ofMinutes(10);

    private final Path temp;
    private final Set<PluginClassLoader> loaders = ConcurrentHashMap.newKeySet();

    /** Makes its copies in the given folder. */
    public JarCopies(Path temp) {
        this.temp = temp;
    }

    /** Returns a class loader that reads copies of a jar and its libraries, and counts the caller as its first user. */
    public PluginClassLoader open(PluginJar jar, Optional<PluginClassLoader> game) {
        List<Path> files = new ArrayList<>(List.of(jar.path()));
        files.addAll(jar.libraries());
        // Files.createTempDirectory would start SecureRandom, which takes longer than all the copying.
        Path folder = temp.resolve(PREFIX + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            files = copy(files, folder, jar.foldersUp());
        } catch (IOException e) {
            log.warn("Could not copy {} to {}, so it is read in place: {}", jar.path(), temp, e.toString());
            delete(folder);
        }
        PluginClassLoader loader = new PluginClassLoader(jar, files, game, closed -> {
            loaders.remove(closed);
            delete(folder);
        });
        loaders.add(loader);
        return loader;
    }

    private static List<Path> copy(List<Path> files, Path folder, int depth) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectory(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectory(folder);
        }
        folder.toFile().deleteOnExit();
        // Java also resolves Class-Path entries against the copy. These nested folders keep ../ from reaching a folder
        // that other users can write to.
        Path inner = folder;
        for (int i = 0; i < depth; i++) {
            inner = Files.createDirectory(inner.resolve("in"));
            inner.toFile().deleteOnExit();
        }
        List<Path> copies = new ArrayList<>();
        for (Path file : files) {
            if (Files.isDirectory(file)) {
                copies.add(file);
            } else {
                Path copy = inner.resolve("copy-" + copies.size() + ".jar");
                copy.toFile().deleteOnExit();
                copies.add(Files.copy(file, copy));
            }
        }
        return copies;
    }

    /** Closes every open class loader, even one that is in use, and deletes its copies. */
    public void closeAll() {
        loaders.forEach(PluginClassLoader::close);
    }

    /** Deletes the copies that killed processes left. */
    public void deleteLeftovers() {
        Instant old = Instant.now().minus(LEFTOVER_AGE);
        try (DirectoryStream<Path> left = Files.newDirectoryStream(temp, PREFIX + "*")) {
            for (Path copy : left) {
                if (!isOfRunningProcess(copy)
                        && Instant.ofEpochMilli(copy.toFile().lastModified()).isBefore(old)) {
                    delete(copy);
                }
            }
        } catch (IOException e) {
            log.debug("Could not list {}", temp, e);
        }
    }

    private static boolean isOfRunningProcess(Path copy) {
        Matcher name = NAME_WITH_PROCESS.matcher(String.valueOf(copy.getFileName()));
        return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isPresent();
    }

    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException e) {
            log.debug("Could not delete {}", folder, e);
        }
    }
}
