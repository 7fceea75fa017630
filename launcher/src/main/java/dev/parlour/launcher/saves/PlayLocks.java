package dev.parlour.launcher.saves;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Says which process may write which play. Each lock covers one byte of a shared file, so the system ends it when
 * its process dies, and nothing stale is left to clean up.
 */
final class PlayLocks {
    private static final Logger log = LoggerFactory.getLogger(PlayLocks.class);

    /** The right to write one play's file. */
    record PlayLock(String name, FileLock fileLock) implements AutoCloseable {
        @Override
        public void close() {
            try {
                fileLock.release();
            } catch (IOException e) {
                log.warn("The lock on {} lasts until Parlour ends", name, e);
            }
        }
    }

    private final Path file;

    /** Never closed: on POSIX systems, closing any channel to a file drops all of the process's locks on it. */
    private @Nullable FileChannel channel;

    PlayLocks(Path file) {
        this.file = file;
    }

    /** PlayLocks a name; empty if this process or another has it. */
    synchronized Optional<PlayLock> tryLock(String name) throws IOException {
        if (channel == null) {
            Files.createDirectories(file.getParent());
            channel = new RandomAccessFile(file.toFile(), "rw").getChannel();
        }
        try {
            return Optional.ofNullable(channel.tryLock(name.hashCode() & Integer.MAX_VALUE, 1, false))
                    .map(lock -> new PlayLock(name, lock));
        } catch (OverlappingFileLockException e) {
            return Optional.empty();
        }
    }
}
