package dev.parlour.launcher.plugins;

import dev.parlour.core.TextFiles;
import dev.parlour.core.TitleReader;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.system.Printable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Asks a game for the title of a world file. The game gets only the first lines, so large worlds do not slow the menu.
 */
public final class WorldTitles {
    private static final Logger log = LoggerFactory.getLogger(WorldTitles.class);
    private static final int HEAD = 4096;
    private static final int LONGEST_TITLE = 80;

    private WorldTitles() {}

    /** Returns the title in a file's text. If the game throws an exception, it is logged and there is no title. */
    public static Optional<String> inText(GameEntry game, String text) {
        if (!(game.found().game() instanceof TitleReader reader)) {
            return Optional.empty();
        }
        String head = text.length() <= HEAD ? text : text.substring(0, text.lastIndexOf('\n', HEAD) + 1);
        try {
            return Guard.call(reader, "title()", () -> reader.title(head))
                    .map(title -> Printable.of(title).replaceAll("\\s+", " ").strip())
                    .filter(title -> !title.isEmpty() && title.length() <= LONGEST_TITLE);
        } catch (GameFault fault) {
            log.warn("{} could not read a title", game.info().id(), fault);
            return Optional.empty();
        }
    }

    static Optional<String> inFile(GameEntry game, Path file) {
        if (!(game.found().game() instanceof TitleReader)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(4 * HEAD);
            int end = head.length;
            // A truncated UTF-8 character would cause the text to be decoded as Windows-1252.
            while (head.length == 4 * HEAD && end > 0 && head[end - 1] < 0) {
                end--;
            }
            return inText(game, TextFiles.read(new ByteArrayInputStream(head, 0, end)));
        } catch (IOException reportedWhenOpened) {
            return Optional.empty();
        }
    }
}
