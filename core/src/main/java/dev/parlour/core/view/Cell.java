package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One square of a {@link Board}. Immutable.
 *
 * <p>A piece is a cell laid {@link #over} the ground that it stands on:
 *
 * <pre>{@code
 * Cell floor = Cell.of(".", "floor").withColor(0xD8C9A3).withCaption("");
 * Cell box = Cell.of("$", "box").withPicture("my/box.svg").withId("box 3").over(floor);
 * }</pre>
 */
public final class Cell {

    /**
     * The part of its square that a cell's colour covers. A later release may add shapes.
     *
     * @since API 2
     */
    public enum Shape {
        /** All of it, so that neighbours join. */
        FILL,
        /** A rounded square with a margin. */
        TILE,
        /** A circle. */
        DISC
    }

    private final String glyph;
    private final String label;

    // These are set only on a fresh copy, before it is handed out.
    private Tone tone = Tone.PLAIN;
    private @Nullable String picture;
    private String badge = "";
    private @Nullable String click;
    private @Nullable String secondClick;
    private int reach;
    private boolean absent;
    private OptionalInt color = OptionalInt.empty();
    private Shape shape = Shape.FILL;
    private @Nullable String caption;
    private @Nullable String ascii;
    private @Nullable String id;
    private boolean selected;
    private @Nullable Cell below;
    private List<Move> moves = List.of();

    private Cell(String glyph, String label) {
        this.glyph = requireNonNull(glyph, "glyph");
        this.label = requireNonNull(label, "label");
    }

    private Cell with(Consumer<Cell> change) {
        Cell copy = new Cell(glyph, label);
        copy.tone = tone;
        copy.picture = picture;
        copy.badge = badge;
        copy.click = click;
        copy.secondClick = secondClick;
        copy.reach = reach;
        copy.absent = absent;
        copy.color = color;
        copy.shape = shape;
        copy.caption = caption;
        copy.ascii = ascii;
        copy.id = id;
        copy.selected = selected;
        copy.below = below;
        copy.moves = moves;
        change.accept(copy);
        return copy;
    }

    /**
     * Returns a plain cell.
     *
     * @param glyph the character or two that stand for it in text
     * @param label what it is, in a word or two, for a legend and a screen reader
     */
    public static Cell of(String glyph, String label) {
        return new Cell(glyph, label);
    }

    /**
     * Returns a hole in the board: nothing is drawn there, and its glyph is a space.
     *
     * @since API 2
     */
    public static Cell absent() {
        return of(" ", "").with(cell -> cell.absent = true);
    }

    /** Returns a copy in this tone. */
    public Cell withTone(Tone tone) {
        return with(cell -> cell.tone = requireNonNull(tone, "tone"));
    }

    /** Returns a copy with a square SVG or PNG picture, named by its path in the game's jar: {@code my/game/cat.svg}. */
    public Cell withPicture(String path) {
        return with(cell -> cell.picture = requireNonNull(path, "path"));
    }

    /** Returns a copy with a character or two in a corner of its picture. Text has only the glyph, so say it there too. */
    public Cell withBadge(String badge) {
        return with(cell -> cell.badge = requireNonNull(badge, "badge"));
    }

    /** Returns a copy that sends this line when it is clicked. */
    public Cell withClick(String command) {
        return with(cell -> cell.click = requireNonNull(command, "command"));
    }

    /** Returns a copy that sends this line on a right click or a long press. */
    public Cell withSecondClick(String command) {
        return with(cell -> cell.secondClick = requireNonNull(command, "command"));
    }

    /**
     * Returns a copy that, while the player points at it, marks the cells within so many steps: rows apart plus columns
     * apart. Text has no pointer, so offer a command that shows the same.
     *
     * @throws IllegalArgumentException if {@code steps} is negative
     * @since API 2
     */
    public Cell withReach(int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("A cell's reach is 0 steps or more, not " + steps + ".");
        }
        return with(cell -> cell.reach = steps);
    }

    /**
     * Returns a copy filled with a colour, as {@code 0xRRGGBB}. The host writes on it in a colour that can be read.
     *
     * @since API 2
     */
    public Cell withColor(int rgb) {
        return withColor(rgb, Shape.FILL);
    }

    /**
     * Returns a copy drawn as a shape of this colour, such as a numbered tile or a disc.
     *
     * @since API 2
     */
    public Cell withColor(int rgb, Shape shape) {
        return with(cell -> {
            cell.color = OptionalInt.of(Colors.checked(rgb));
            cell.shape = requireNonNull(shape, "shape");
        });
    }

    /**
     * Returns a copy on which the page writes this in place of the glyph. It may be empty, as for a wall.
     *
     * @since API 2
     */
    public Cell withCaption(String caption) {
        return with(cell -> cell.caption = requireNonNull(caption, "caption"));
    }

    /**
     * Returns a copy with another glyph for terminals that have only ASCII, such as {@code K} for a crown.
     *
     * @since API 2
     */
    public Cell withAscii(String glyph) {
        return with(cell -> cell.ascii = requireNonNull(glyph, "glyph"));
    }

    /**
     * Returns a copy that is one particular piece, which glides from wherever the last view had this id. A new id
     * appears in place, or {@linkplain Board#droppingFromTop falls in}.
     *
     * @since API 2
     */
    public Cell withId(String id) {
        return with(cell -> cell.id = requireNonNull(id, "id"));
    }

    /**
     * Returns a copy that is marked out, such as the last move or a winning line.
     *
     * @since API 2
     */
    public Cell selected() {
        return with(cell -> cell.selected = true);
    }

    /**
     * Returns a copy laid over another cell, which shows around it. Text has only the top glyph, and only the top
     * cell is clicked or moved.
     *
     * @since API 2
     */
    public Cell over(Cell ground) {
        requireNonNull(ground, "ground");
        return with(cell -> cell.below = below == null ? ground : below.over(ground));
    }

    /**
     * Returns a copy with one more legal {@link Move}: to that cell, by this line.
     *
     * @since API 2
     */
    public Cell withMoveTo(int row, int column, String command) {
        return with(cell -> cell.moves = new Move(row, column, command).addedTo(moves));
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

    /**
     * Returns how many steps around it are marked while it is pointed at, which is 0 for most cells.
     *
     * @since API 2
     */
    public int reach() {
        return reach;
    }

    /**
     * Returns whether it is a hole in the board.
     *
     * @since API 2
     */
    public boolean isAbsent() {
        return absent;
    }

    /**
     * Returns its colour as {@code 0xRRGGBB}, if it has one.
     *
     * @since API 2
     */
    public OptionalInt color() {
        return color;
    }

    /**
     * Returns what its colour covers.
     *
     * @since API 2
     */
    public Shape shape() {
        return shape;
    }

    /**
     * Returns what the page writes on it if it has no picture: its own caption, or else its glyph.
     *
     * @since API 2
     */
    public String caption() {
        return Objects.requireNonNullElse(caption, glyph);
    }

    /**
     * Returns its glyph for a terminal that has only ASCII.
     *
     * @since API 2
     */
    public String ascii() {
        return Objects.requireNonNullElse(ascii, glyph);
    }

    /**
     * Returns the id by which it glides, if it has one.
     *
     * @since API 2
     */
    public Optional<String> id() {
        return Optional.ofNullable(id);
    }

    /**
     * Returns whether it is marked out.
     *
     * @since API 2
     */
    public boolean isSelected() {
        return selected;
    }

    /**
     * Returns the cell that it lies on, if any.
     *
     * @since API 2
     */
    public Optional<Cell> below() {
        return Optional.ofNullable(below);
    }

    /**
     * Returns where it may be moved to.
     *
     * @since API 2
     */
    public List<Move> moves() {
        return moves;
    }

    @Override
    public String toString() {
        return glyph + " (" + label + ")";
    }
}
