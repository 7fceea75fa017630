package dev.parlour.launcher.cli;

import dev.parlour.core.Finding;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.plugins.GamePicture;
import dev.parlour.launcher.worlds.WorldText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds the errors in a jar that random play does not reveal: worlds that fail their game's check, and unusable
 * pictures.
 */
final class JarContentCheck {

    /** A line to print, and whether it fails the jar. */
    record Line(boolean isError, String text) {}

    private JarContentCheck() {}

    /** Returns the warnings and errors of {@code Game.check} for each world of the jar. */
    static List<Line> worlds(GameEntry game, String source, Consumer<String> progress) throws IOException {
        List<Line> lines = new ArrayList<>();
        for (FoundWorld world : game.worlds()) {
            if (world.source().equals(source)) {
                progress.accept("checking " + world.pack().orElse(world.info()).id());
                WorldText text =
                        WorldText.plain(world.info().title(), world.info().id() + " (seed 1)", world.text(1));
                text.check(game).stream()
                        .filter(finding -> finding.severity() != Finding.Severity.NOTE)
                        .forEach(finding -> lines.add(
                                new Line(finding.severity() == Finding.Severity.ERROR, text.describe(finding))));
            }
        }
        return lines;
    }

    /** Returns an error for each of these pictures, and for the game's cover, that the web page could not show. */
    static List<Line> pictures(GameEntry game, List<String> named) throws IOException {
        ClassLoader jar = game.found().game().getClass().getClassLoader();
        List<Line> lines = new ArrayList<>();
        for (String path : Stream.concat(game.info().cover().stream(), named.stream())
                .distinct()
                .toList()) {
            try {
                GamePicture.read(jar, path);
            } catch (GamePicture.UnusableException e) {
                lines.add(new Line(true, "error: " + e.getMessage()));
            }
        }
        return lines;
    }
}
