package dev.parlour.launcher.session;

import dev.parlour.core.Conversion;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.TextFiles;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.plugins.WorldFile;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A world as its game reads it. Making one calls into the game, so it may throw {@link GameFault}.
 *
 * @param id its name in the menus; empty for a file that they do not list, and in a game without worlds
 * @param title what the player reads; empty in a game without worlds
 * @param source what an error calls it: its file, or its id
 * @param findings what converting a foreign file lost
 */
public record WorldText(
        String id,
        String title,
        String blurb,
        String source,
        String text,
        List<Finding> findings,
        boolean isConverted) {

    /** Creates a world whose text is as its author wrote it. */
    public WorldText(String id, String title, String blurb, String source, String text, List<Finding> findings) {
        this(id, title, blurb, source, text, findings, false);
    }

    /** Returns the game's first world, or empty text if it has none. */
    public static WorldText first(GameEntry game, long seed) throws Failure {
        return game.worlds().isEmpty()
                ? new WorldText(
                        "", "", "", game.info().id() + " has no worlds, and starts from empty text", "", List.of())
                : of(game, game.worlds().get(0), seed);
    }

    /** Returns the world with this id or title, or else the one in this file. */
    public static WorldText named(GameEntry game, String name, long seed) throws Failure {
        Optional<FoundWorld> world = game.world(name)
                .or(() -> game.worlds().stream()
                        .filter(one -> one.info().title().equalsIgnoreCase(name))
                        .findFirst());
        if (world.isPresent()) {
            return of(game, world.get(), seed);
        }
        Path file = path(name);
        if (Files.exists(file) || name.matches(".*[./\\\\].*")) {
            return read(game, file);
        }
        List<String> ids = game.worlds().stream().map(one -> one.info().id()).toList();
        throw new Failure(
                game.info().title() + " has no world " + Suggestions.quote(name) + ", and there is no such file."
                        + Suggestions.suggestion(name, ids)
                        + (ids.isEmpty() ? "" : " Its worlds are: " + String.join(", ", ids) + "."));
    }

    /** Returns a listed world. */
    public static WorldText of(GameEntry game, FoundWorld world, long seed) throws Failure {
        if (world.world() instanceof WorldFile file) {
            WorldText read = read(game, file.path());
            return new WorldText(
                    world.info().id(), read.title, read.blurb, read.source, read.text, read.findings, read.isConverted);
        }
        String source = "world " + world.info().id();
        try {
            return new WorldText(
                    world.info().id(), world.info().title(), world.info().blurb(), source, world.text(seed), List.of());
        } catch (IOException e) {
            throw new Failure("The " + source + " in " + world.source() + " can't be read. " + Failure.reason(e));
        }
    }

    /** Returns the world in a file's text. */
    public static WorldText converted(GameEntry listing, String source, String fileName, String text) throws Failure {
        Game<?> game = listing.found().game();
        try {
            Conversion conversion =
                    Guard.call(game, "convert()", InvalidWorldException.class, () -> game.convert(fileName, text));
            return new WorldText(
                    "",
                    fileName,
                    "",
                    source,
                    conversion.text(),
                    conversion.findings(),
                    !conversion.text().equals(text));
        } catch (InvalidWorldException e) {
            throw failure(source, e);
        }
    }

    /** Returns what the game's own check finds in this world, which must be one that starts. */
    public List<Finding> check(GameEntry entry) {
        Game<?> game = entry.found().game();
        List<Finding> found = Guard.call(game, "check()", () -> List.copyOf(game.check(text)));
        // A line of the converted text is no line of the player's file.
        return isConverted ? found.stream().map(finding -> finding.atLine(0)).toList() : found;
    }

    /** Returns the game's complaint with the file and the line added. */
    public Failure failure(InvalidWorldException e) {
        return failure(source, e);
    }

    /** Returns a finding with the file and the line added. */
    public String describe(Finding finding) {
        return where(source, finding.line()) + finding.severity().name().toLowerCase(Locale.ROOT) + ": "
                + finding.message();
    }

    private static WorldText read(GameEntry game, Path file) throws Failure {
        if (Files.isDirectory(file)) {
            throw new Failure(file + " is a folder. Name a world file in it.");
        }
        if (!Files.exists(file)) {
            throw new Failure("The file " + file + " was not found. Check its name and its folder.");
        }
        try {
            return converted(game, file.toString(), String.valueOf(file.getFileName()), TextFiles.read(file));
        } catch (IOException e) {
            throw new Failure(file + ": " + Failure.reason(e));
        }
    }

    private static Path path(String name) throws Failure {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new Failure(Suggestions.quote(name) + " is neither a world nor the name of a file.");
        }
    }

    private static Failure failure(String source, InvalidWorldException e) {
        return new Failure(where(source, e.line()) + e.getMessage());
    }

    private static String where(String source, int line) {
        return source + (line > 0 ? ", line " + line : "") + ": ";
    }
}
