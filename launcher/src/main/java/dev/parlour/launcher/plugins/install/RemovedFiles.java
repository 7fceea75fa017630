package dev.parlour.launcher.plugins.install;

import dev.parlour.launcher.system.BusyFiles;
import dev.parlour.launcher.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Keeps uninstalled and replaced files in {@code removed/} in the home folder, since they may be the only copies. */
final class RemovedFiles {
    private RemovedFiles() {}

    /** Moves a file there, and returns its new path. */
    static Path move(Path file, Folders folders) throws IOException {
        Path target = freePath(file, folders);
        BusyFiles.change(file, () -> Files.move(file, target));
        return target;
    }

    /** Copies a file there before it is replaced, and returns the copy. */
    static Path copy(Path file, Folders folders) throws IOException {
        return Files.copy(file, freePath(file, folders));
    }

    private static Path freePath(Path file, Folders folders) throws IOException {
        Path folder = Files.createDirectories(folders.home().resolve("removed"));
        Path free = folder.resolve(String.valueOf(file.getFileName()));
        for (int number = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); number++) {
            free = folder.resolve(number + "-" + file.getFileName());
        }
        return free;
    }
}
