package dev.parlour.launcher.worlds;

import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.system.Failure;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A world as its game reads it. {@link WorldFinder} makes one.
 *
 * @param id its name in the menus, or {@code FILE#N} for a level in a file that they do not list; else empty
 * @param title what the player reads; empty in a game without worlds
 * @param source what an error calls it: its file, or its id
 * @param findings what was lost in converting a file from another format
 * @param isRenumbered whether its line numbers differ from those of the original file
 * @param options the value of each of its options
 */
public record WorldText(
        String id,
        String title,
        String blurb,
        String source,
        String text,
        List<Finding> findings,
        boolean isRenumbered,
        Map<String, String> options,
        Optional<NextLevel> next) {

    /** The level that follows in a pack. */
    public record NextLevel(String id, WorldSource source) {}

    /** Returns a world that is nothing but its text. */
    public static WorldText plain(String title, String source, String text) {
        return new WorldText("", title, "", source, text, List.of(), false, Map.of(), Optional.empty());
    }

    public WorldText withId(String newId, Optional<NextLevel> newNext) {
        return new WorldText(newId, title, blurb, source, text, findings, isRenumbered, options, newNext);
    }

    WorldText withTitle(String newTitle) {
        return new WorldText(id, newTitle, blurb, source, text, findings, isRenumbered, options, next);
    }

    /** Returns what the game's own check finds in this world, which must be one that starts. */
    public List<Finding> check(GameEntry entry) {
        Game<?> game = entry.found().game();
        List<Finding> found = Guard.call(game, "check()", () -> List.copyOf(game.check(text)));
        // Line numbers in the converted text do not match the player's file.
        return isRenumbered ? found.stream().map(finding -> finding.atLine(0)).toList() : found;
    }

    /** Returns the game's error with the file and the line added. */
    public Failure failure(InvalidWorldException e) {
        return failure(source, e);
    }

    /** Returns a finding with the file and the line added. */
    public String describe(Finding finding) {
        return where(source, finding.line()) + finding.severity().name().toLowerCase(Locale.ROOT) + ": "
                + finding.message();
    }

    static Failure failure(String source, InvalidWorldException e) {
        return new Failure(where(source, e.line()) + e.getMessage());
    }

    private static String where(String source, int line) {
        return source + (line > 0 ? ", line " + line : "") + ": ";
    }
}
