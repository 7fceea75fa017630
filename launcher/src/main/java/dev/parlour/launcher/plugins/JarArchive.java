package dev.parlour.launcher.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.net.URLStreamHandler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/**
 * A jar, read from a private copy so that overwriting it harms no game in play. A large one is read in place until it
 * is pinned, which keeps its copying out of start-up.
 */
final class JarArchive implements Archive {
    static final long LARGEST_COPIED_AT_ONCE = 4 << 20;

    private final Stamp stamp;
    private final Copies copies;
    private final JarFile first;
    private volatile JarFile jar;
    private boolean pinned;

    JarArchive(Stamp stamp, Copies copies) throws IOException {
        this.stamp = stamp;
        this.copies = copies;
        Optional<JarFile> copy =
                Files.size(stamp.path()) <= LARGEST_COPIED_AT_ONCE ? copies.open(stamp.path()) : Optional.empty();
        pinned = copy.isPresent();
        first = pinned ? copy.get() : new JarFile(stamp.path().toFile(), false, ZipFile.OPEN_READ, Runtime.version());
        jar = first;
    }

    @Override
    public Path path() {
        return stamp.path();
    }

    @Override
    public boolean holds(String name) {
        try {
            return jar.getJarEntry(name) != null;
        } catch (IllegalStateException closed) {
            return false;
        }
    }

    @Override
    public InputStream open(String name) throws IOException {
        JarFile file = jar;
        if (!holds(name)) {
            throw new FileNotFoundException(name + " is not in " + path());
        }
        return file.getInputStream(file.getJarEntry(name));
    }

    /** Returns an address with a handler of its own: a {@code jar:} address would open the original file. */
    @Override
    public URL url(String name) throws IOException {
        try {
            return new URL("parlour", "", -1, new URI(null, null, "/" + name, null).getRawPath(), new Handler());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    @Override
    public List<String> names() {
        return jar.versionedStream()
                .filter(entry -> !entry.isDirectory())
                .map(JarEntry::getName)
                .toList();
    }

    @Override
    public synchronized boolean pin() {
        if (pinned) {
            return true;
        }
        try {
            Optional<JarFile> copy = copies.open(path());
            if (!stamp.isCurrent()) {
                if (copy.isPresent()) {
                    copy.get().close();
                }
                return false;
            }
            jar = copy.orElse(jar);
            pinned = copy.isPresent();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        first.close();
        jar.close();
    }

    private final class Handler extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL address) {
            String name = URLDecoder.decode(address.getPath().replace("+", "%2B"), UTF_8)
                    .substring(1);
            return new URLConnection(address) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    return open(name);
                }
            };
        }
    }
}
