package dev.parlour.launcher.plugins.jar;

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
 * is played, which keeps its copying out of start-up.
 */
final class JarArchive implements Archive {
    private static final long MAX_BYTES_COPIED_ON_OPEN = 4 << 20;

    private final FileVersion version;
    private final JarCopies copies;
    private final JarFile first;
    private volatile JarFile jar;
    private boolean copied;

    JarArchive(FileVersion version, JarCopies copies) throws IOException {
        this.version = version;
        this.copies = copies;
        Optional<JarFile> copy =
                Files.size(version.path()) <= MAX_BYTES_COPIED_ON_OPEN ? copies.open(version.path()) : Optional.empty();
        copied = copy.isPresent();
        first = copied ? copy.get() : new JarFile(version.path().toFile(), false, ZipFile.OPEN_READ, Runtime.version());
        jar = first;
    }

    @Override
    public Path path() {
        return version.path();
    }

    @Override
    public boolean contains(String name) {
        try {
            return jar.getJarEntry(name) != null;
        } catch (IllegalStateException closed) {
            return false;
        }
    }

    @Override
    public InputStream open(String name) throws IOException {
        JarFile file = jar;
        if (!contains(name)) {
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
    public synchronized boolean ensureCopied() {
        if (copied) {
            return true;
        }
        try {
            Optional<JarFile> copy = copies.open(path());
            if (!version.isCurrent()) {
                if (copy.isPresent()) {
                    copy.get().close();
                }
                return false;
            }
            jar = copy.orElse(jar);
            copied = copy.isPresent();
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
