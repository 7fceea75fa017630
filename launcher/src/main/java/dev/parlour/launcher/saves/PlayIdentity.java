package dev.parlour.launcher.saves;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Identifies a play, with everything needed to start the same game again. Resuming, saving and loading keep it.
 *
 * @param playId a random id that distinguishes this play from others of the same game
 * @param worldId empty for a world that came from a file, and in a game without worlds
 * @param worldTitle empty in a game without worlds
 * @param fileName the name of the file that a world without an id came from; else empty
 * @param options the value of each of the world's options
 * @param isFixed whether every seed gives the same game
 * @param players who sits in each seat, as {@code --players} names them; empty in a game for one
 */
public record PlayIdentity(
        String playId,
        String gameId,
        String gameTitle,
        String worldId,
        String worldTitle,
        String fileName,
        Map<String, String> options,
        List<String> players,
        long seed,
        boolean isFixed) {

    /** Returns the titles of the game and the world, for display. */
    public String title() {
        return title(gameTitle, worldTitle);
    }

    /** Joins the title of a game and the title of a world, which may be empty. */
    public static String title(String gameTitle, String worldTitle) {
        return worldTitle.isEmpty() ? gameTitle : gameTitle + ": " + worldTitle;
    }

    /** Returns what the command line calls the world: its id, or else its file's name. */
    public String worldName() {
        return worldId.isEmpty() ? fileName : worldId;
    }

    public PlayIdentity withWorldTitle(String title) {
        return new PlayIdentity(playId, gameId, gameTitle, worldId, title, fileName, options, players, seed, isFixed);
    }

    /** Returns the header lines of a save. */
    List<SaveLine> lines() {
        return List.of(
                new SaveLine("game", gameId),
                new SaveLine("title", gameTitle),
                new SaveLine("world-id", worldId),
                new SaveLine("world-title", worldTitle),
                new SaveLine("world-file", fileName),
                new SaveLine("play", playId),
                new SaveLine("seed", Long.toString(seed)),
                new SaveLine("fixed", isFixed ? "yes" : "no"),
                new SaveLine("players", String.join(",", players)),
                new SaveLine(
                        "options", Joiner.on('\n').withKeyValueSeparator('=').join(options)));
    }

    /**
     * Parses the header of a save. Format 1 has only the game, the seed and one combined title, so its play id is built
     * from those.
     *
     * @throws IllegalArgumentException if one is missing or malformed
     */
    static PlayIdentity read(Map<String, String> header) {
        String gameId = header.get("game");
        String title = header.get("title");
        if (gameId == null || title == null) {
            throw new IllegalArgumentException("No game");
        }
        long seed = Long.parseLong(header.getOrDefault("seed", ""));
        return new PlayIdentity(
                header.getOrDefault("play", gameId + " " + title + " " + seed),
                gameId,
                title,
                header.getOrDefault("world-id", ""),
                header.getOrDefault("world-title", ""),
                header.getOrDefault("world-file", ""),
                Splitter.on('\n')
                        .omitEmptyStrings()
                        .withKeyValueSeparator(Splitter.on('=').limit(2))
                        .split(header.getOrDefault("options", "")),
                Splitter.on(',').omitEmptyStrings().splitToList(header.getOrDefault("players", "")),
                seed,
                "yes".equals(header.get("fixed")));
    }

    /**
     * Completes an identity of format 1, which names its world only in the combined title. The game's part of that
     * title may contain a colon, or may have changed since.
     */
    PlayIdentity migrated(GameEntry game) {
        String world = gameTitle.replaceFirst("^(" + Pattern.quote(game.info().title()) + "|.*?)(: |$)", "");
        String id = game.worlds().stream()
                .map(FoundWorld::info)
                .filter(info -> info.title().equals(world))
                .map(WorldInfo::id)
                .findFirst()
                .orElse("");
        return new PlayIdentity(
                playId,
                gameId,
                game.info().title(),
                id,
                world,
                id.isEmpty() ? world : "",
                options,
                players,
                seed,
                isFixed);
    }
}
