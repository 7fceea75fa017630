package dev.parlour.launcher.system;

import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;

/** Addresses for class loaders. Java leaves a {@code !} in a path as it is, and then takes it for the end of the jar. */
public final class JarUrls {
    private JarUrls() {}

    /** Returns the address of a jar or a folder of classes, fit to be part of a {@code jar:} URL. */
    public static URL of(Path file) {
        try {
            return URI.create(file.toUri().toString().replace("!", "%21")).toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
