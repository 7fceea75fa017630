package dev.parlour.launcher.saves;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides which process may write which play. Each lock covers one byte of a shared file. The operating system releases
 * it when the process dies, so there are no stale locks to clean up.
 */
final class PlayLocks {
    private static final Logger log = LoggerFactory.getLogger(PlayLocks.class);

    private final Path file;
    private final Set<PlayLock> held = new HashSet<>();

    /**
     * Open exactly while a lock is held. On POSIX systems, closing any channel to a file drops all of the process's
     * locks on it. On Windows, a folder can't be moved or deleted while a file in it is open.
     */
    private @Nullable FileChannel channel;

    /** The right to write one play's file. */
    final class PlayLock implements AutoCloseable {
        private final String name;
        private final FileLock fileLock;

        private PlayLock(String name, FileLock fileLock) {
            this.name = name;
            this.fileLock = fileLock;
        }

        String name() {
            return name;
        }

        @Override
        public void close() {
            release(this);
        }
    }

    PlayLocks(Path file) {
        this.file = file;
    }

    /** Locks a name. The result is empty if this process or another one already holds the lock. */
    synchronized Optional<PlayLock> tryLock(String name) throws IOException {
        if (channel == null) {
            Files.createDirectories(file.getParent());
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }
        try {
            Optional<PlayLock> lock = Optional.ofNullable(
                            channel.tryLock(name.hashCode() & Integer.MAX_VALUE, 1, false))
                    .map(fileLock -> new PlayLock(name, fileLock));
            lock.ifPresent(held::add);
            return lock;
        } catch (OverlappingFileLockException e) {
            return Optional.empty();
        } finally {
            closeIfUnused();
        }
    }

    synchronized void releaseAll() {
        List.copyOf(held).forEach(this::release);
    }

    private synchronized void release(PlayLock lock) {
        try {
            if (held.remove(lock)) {
                lock.fileLock.release();
                closeIfUnused();
            }
        } catch (IOException e) {
            log.warn("The lock on {} may last until Parlour ends", lock.name, e);
        }
    }

    private void closeIfUnused() throws IOException {
        FileChannel open = channel;
        if (open != null && held.isEmpty()) {
            channel = null;
            open.close();
        }
    }
}
