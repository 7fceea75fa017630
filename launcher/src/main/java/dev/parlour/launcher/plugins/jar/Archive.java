package dev.parlour.launcher.plugins.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The files of a jar or of a folder of classes. Names are relative and use slashes. */
interface Archive extends Closeable {

    Path path();

    boolean contains(String name);

    InputStream open(String name) throws IOException;

    /** Returns an address that stays good until this archive is closed. */
    URL url(String name) throws IOException;

    /** Returns the names of all its files. */
    List<String> names() throws IOException;

    /** Switches to a private copy, where one can be made. Returns false if the file has already changed. */
    boolean ensureCopied();

    default Attributes manifest() throws IOException {
        if (!contains(JarFile.MANIFEST_NAME)) {
            return new Attributes();
        }
        try (InputStream in = open(JarFile.MANIFEST_NAME)) {
            // Manifest drops a last line that has no line break, which is how people type one.
            String text = new String(in.readAllBytes(), ISO_8859_1) + "\n";
            return new Manifest(new ByteArrayInputStream(text.getBytes(ISO_8859_1))).getMainAttributes();
        }
    }
}
