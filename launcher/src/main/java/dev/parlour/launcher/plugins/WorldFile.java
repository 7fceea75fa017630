package dev.parlour.launcher.plugins;

import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;
import java.nio.file.Path;

/** An installed world file. {@code WorldFinder} converts its text, as it does for a file that is not installed. */
public record WorldFile(WorldInfo info, Path path) implements World {
    @Override
    public String text(long seed) throws IOException {
        return TextFiles.read(path);
    }
}
