package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One square of a {@link Board}. */
public final class Cell {
    private final String glyph;
    private final String label;
    private final Tone tone;
    private final @Nullable String picture;
    private final String badge;
    private final @Nullable String click;
    private final @Nullable String secondClick;

    private Cell(
            String glyph,
            String label,
            Tone tone,
            @Nullable String picture,
            String badge,
            @Nullable String click,
            @Nullable String secondClick) {
        this.glyph = requireNonNull(glyph, "glyph");
        this.label = requireNonNull(label, "label");
        this.tone = requireNonNull(tone, "tone");
        this.picture = picture;
        this.badge = requireNonNull(badge, "badge");
        this.click = click;
        this.secondClick = secondClick;
    }

    /**
     * Returns a plain cell.
     *
     * @param glyph the character or two that stand for it in text
     * @param label what it is, in a word or two, for a legend and a screen reader
     */
    public static Cell of(String glyph, String label) {
        return new Cell(glyph, label, Tone.PLAIN, null, "", null, null);
    }

    /** Returns a copy in this tone. */
    public Cell withTone(Tone tone) {
        return new Cell(glyph, label, tone, picture, badge, click, secondClick);
    }

    /** Returns a copy with a square SVG or PNG picture, named by its path in the game's jar: {@code my/game/cat.svg}. */
    public Cell withPicture(String path) {
        return new Cell(glyph, label, tone, requireNonNull(path, "path"), badge, click, secondClick);
    }

    /** Returns a copy with a character or two in a corner of its picture. Text has only the glyph, so say it there too. */
    public Cell withBadge(String badge) {
        return new Cell(glyph, label, tone, picture, badge, click, secondClick);
    }

    /** Returns a copy that sends this line when it is clicked. */
    public Cell withClick(String command) {
        return new Cell(glyph, label, tone, picture, badge, requireNonNull(command, "command"), secondClick);
    }

    /** Returns a copy that sends this line on a right click or a long press. */
    public Cell withSecondClick(String command) {
        return new Cell(glyph, label, tone, picture, badge, click, requireNonNull(command, "command"));
    }

    /** Returns what stands for it in text. */
    public String glyph() {
        return glyph;
    }

    /** Returns what it is, in words. */
    public String label() {
        return label;
    }

    /** Returns the tone. */
    public Tone tone() {
        return tone;
    }

    /** Returns the path of its picture, if it has one. */
    public Optional<String> picture() {
        return Optional.ofNullable(picture);
    }

    /** Returns what is written on its picture, which may be empty. */
    public String badge() {
        return badge;
    }

    /** Returns the line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }

    /** Returns the line that a right click or a long press sends, if any. */
    public Optional<String> secondClick() {
        return Optional.ofNullable(secondClick);
    }

    @Override
    public String toString() {
        return glyph + " (" + label + ")";
    }
}
