package dev.parlour.launcher.plugins.install;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Verifies a jar's checksums. Class loading ignores them, so a damaged class would fail only when it is first used. */
final class JarChecksums {
    private JarChecksums() {}

    static boolean areCorrect(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                    in.transferTo(OutputStream.nullOutputStream());
                    if (in.getChecksum().getValue() != entry.getCrc()) {
                        return false;
                    }
                }
            }
            return true;
        } catch (ZipException | EOFException e) {
            return false;
        }
    }
}
