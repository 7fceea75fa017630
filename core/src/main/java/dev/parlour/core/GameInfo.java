package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's id, title and other metadata, which the host needs before the game is played. Instances are immutable. */
public final class GameInfo {
    private final String id;
    private final String title;
    private final String blurb;
    private final int rulesVersion;
    private final List<String> extensions;
    private final @Nullable String cover;

    private GameInfo(
            String id, String title, String blurb, int rulesVersion, List<String> extensions, @Nullable String cover) {
        this.cover = cover;
        this.id = Ids.checked(id);
        this.title = requireNonNull(title, "title");
        this.blurb = requireNonNull(blurb, "blurb");
        this.rulesVersion = rulesVersion;
        this.extensions = extensions;
    }

    /**
     * Returns the metadata for a game with rules version 1 and the world file extension {@code txt}.
     *
     * @param id 1 to 64 lower-case letters, digits, hyphens and underscores, starting with a letter or digit. Saves
     *     refer to it, so it must never change.
     * @param blurb a one-sentence description for the menu
     * @throws IllegalArgumentException if the id is invalid
     */
    public static GameInfo of(String id, String title, String blurb) {
        return new GameInfo(id, title, blurb, 1, List.of("txt"), null);
    }

    /**
     * Returns a copy with the given rules version. Increase it whenever a change to the game makes the same commands
     * give a different state, so that the host can handle older saves.
     */
    public GameInfo withRulesVersion(int rulesVersion) {
        return new GameInfo(id, title, blurb, rulesVersion, extensions, cover);
    }

    /**
     * Returns a copy whose world files have the given file extensions, such as {@code "txt"}.
     *
     * @throws IllegalArgumentException if an extension is not in lower case, or starts with a dot
     */
    public GameInfo withExtensions(String... extensions) {
        for (String extension : extensions) {
            if (!extension.matches("[a-z0-9][a-z0-9._-]*")) {
                throw new IllegalArgumentException("\"" + extension
                        + "\" is not a valid file extension: write it in lower case and without the dot, as in txt");
            }
        }
        return new GameInfo(id, title, blurb, rulesVersion, List.of(extensions), cover);
    }

    /**
     * Returns a copy with a cover picture for the web page's menu. Use an SVG or PNG file that is twice as wide as it
     * is high.
     *
     * @param path the picture's path in the game's jar, such as {@code my/game/cover.svg}
     * @since API 2
     */
    public GameInfo withCover(String path) {
        return new GameInfo(id, title, blurb, rulesVersion, extensions, requireNonNull(path, "path"));
    }

    /**
     * Returns the path of the cover picture, if there is one.
     *
     * @since API 2
     */
    public Optional<String> cover() {
        return Optional.ofNullable(cover);
    }

    /** Returns the id that names the game on the command line and in saves. */
    public String id() {
        return id;
    }

    /** Returns the title shown in the menu. */
    public String title() {
        return title;
    }

    /** Returns the description shown with the title. */
    public String blurb() {
        return blurb;
    }

    /** Returns the version of the rules. */
    public int rulesVersion() {
        return rulesVersion;
    }

    /** Returns the file extensions of the game's world files, without dots. */
    public List<String> extensions() {
        return extensions;
    }

    @Override
    public String toString() {
        return title + " (" + id + ")";
    }
}
