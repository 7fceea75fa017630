package dev.parlour.launcher.cli;

import dev.parlour.core.Finding;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.worlds.WorldText;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the faults of a jar that break no play: a world that its game rejects, and a picture that can't be shown. */
final class JarContentCheck {
    private static final int LARGEST_PICTURE = 1 << 20;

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

    /** Returns an error for the game's cover, and for each of these pictures, if the page could not show it. */
    static List<Line> pictures(GameEntry game, List<String> named) throws IOException {
        ClassLoader jar = game.found().game().getClass().getClassLoader();
        List<Line> lines = new ArrayList<>();
        for (String path : Stream.concat(game.info().cover().stream(), named.stream())
                .distinct()
                .toList()) {
            String error = "error: The picture " + path;
            try (InputStream in = jar.getResourceAsStream(path.replaceFirst("^/", ""))) {
                int size = in == null ? 0 : in.readNBytes(LARGEST_PICTURE + 1).length;
                if (in == null) {
                    lines.add(new Line(
                            true, error + " is not in the jar. Name it by its whole path below src/main/resources."));
                } else if (size == 0 || size > LARGEST_PICTURE || !(path.endsWith(".svg") || path.endsWith(".png"))) {
                    lines.add(new Line(true, error + " can't be shown. Use an .svg or .png file of up to 1 MB."));
                }
            }
        }
        return lines;
    }
}
