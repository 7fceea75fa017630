package dev.parlour.launcher.system;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;

/**
 * Changes files that another program may have open. Windows refuses to replace, move or delete such a file, and a virus
 * scanner, a backup or a second Parlour opens any file for a moment. So a change is tried for about a second.
 */
public final class BusyFiles {
    private static final boolean OPEN_FILES_ARE_LOCKED = File.separatorChar == '\\';
    private static final int ATTEMPTS = 20;
    private static final Duration PAUSE = Duration.ofMillis(50);

    /** One step that either happens whole or changes nothing. */
    public interface Change {
        void run() throws IOException;
    }

    private BusyFiles() {}

    /** Puts a draft in a file's place in one step. */
    public static void replace(Path file, Path draft) throws IOException {
        change(file, () -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Makes a change to a file. If the file stays busy, the exception says so. */
    public static void change(Path file, Change change) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                change.run();
                return;
            } catch (FileSystemException e) {
                if (!mayBeBusy(file, e)) {
                    throw e;
                }
                if (attempt == ATTEMPTS) {
                    throw e instanceof AccessDeniedException ? busy(file, e) : e;
                }
                Uninterruptibles.sleepUninterruptibly(PAUSE);
            }
        }
    }

    /** Replacing an open file is denied as if for lack of permission. Other changes give Windows' own, clear reason. */
    private static boolean mayBeBusy(Path file, FileSystemException e) {
        return OPEN_FILES_ARE_LOCKED
                && (e instanceof AccessDeniedException
                        ? Files.isRegularFile(file) && Files.isWritable(file)
                        : e.getClass() == FileSystemException.class);
    }

    private static IOException busy(Path file, IOException cause) {
        IOException busy = new FileSystemException(
                file.toString(), null, "Another program has " + file.getFileName() + " open. Close it there.");
        busy.initCause(cause);
        return busy;
    }
}
