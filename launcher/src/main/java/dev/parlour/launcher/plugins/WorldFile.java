package dev.parlour.launcher.plugins;

import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;
import java.nio.file.Path;

/** A player's file, listed among a game's worlds. It is converted as any other file is. */
public record WorldFile(WorldInfo info, Path path) implements World {
    @Override
    public String text(long seed) throws IOException {
        return TextFiles.read(path);
    }
}
