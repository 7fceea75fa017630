package dev.parlour.launcher.system;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a small file in one step, so that a reader or a crash finds all of the old one or all of the new. */
public final class AtomicFiles {

    private AtomicFiles() {}

    public static void replace(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        Path draft = file.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".draft");
        try {
            // A stream, because the interrupt that cancels a slow command would close a channel.
            try (OutputStream out = new FileOutputStream(draft.toFile())) {
                out.write(content);
            }
            BusyFiles.replace(file, draft);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
