package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the host knows of a game before it is played. Immutable. */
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
     * Describes a game at rules version 1, whose world files end in {@code .txt}.
     *
     * @param id lower-case letters, digits, hyphens and underscores; saves refer to it, so it never changes
     * @param blurb one sentence for the menu
     * @throws IllegalArgumentException if the id has another form, or is longer than 64 characters
     */
    public static GameInfo of(String id, String title, String blurb) {
        return new GameInfo(id, title, blurb, 1, List.of("txt"), null);
    }

    /** Returns a copy with this rules version. Raise it whenever the same commands would give another state. */
    public GameInfo withRulesVersion(int rulesVersion) {
        return new GameInfo(id, title, blurb, rulesVersion, extensions, cover);
    }

    /**
     * Returns a copy whose world files have these endings, such as {@code "txt"}.
     *
     * @throws IllegalArgumentException unless each is in lower case and without the leading dot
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
     * Returns a copy that the page's menu shows with an SVG or PNG picture, twice as wide as it is high.
     *
     * @param path in the game's jar, such as {@code my/game/cover.svg}
     * @since API 2
     */
    public GameInfo withCover(String path) {
        return new GameInfo(id, title, blurb, rulesVersion, extensions, requireNonNull(path, "path"));
    }

    /**
     * Returns the path of its cover, if it has one.
     *
     * @since API 2
     */
    public Optional<String> cover() {
        return Optional.ofNullable(cover);
    }

    /** Returns the name used on the command line and in saves. */
    public String id() {
        return id;
    }

    /** Returns the name shown in the menu. */
    public String title() {
        return title;
    }

    /** Returns the sentence shown with the title. */
    public String blurb() {
        return blurb;
    }

    /** Returns the version of the rules. */
    public int rulesVersion() {
        return rulesVersion;
    }

    /** Returns the endings of the game's world files. */
    public List<String> extensions() {
        return extensions;
    }

    @Override
    public String toString() {
        return title + " (" + id + ")";
    }
}
