package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One square of a {@link Board}. Instances are immutable.
 *
 * <p>To show a piece standing on a square, layer one cell {@link #over} another:
 *
 * <pre>{@code
 * Cell floor = Cell.of(".", "floor").withColor(0xD8C9A3).withCaption("");
 * Cell box = Cell.of("$", "box").withPicture("my/box.svg").withId("box 3").over(floor);
 * }</pre>
 */
public final class Cell {

    /**
     * The part of the square that a cell's colour covers. A later release may add shapes.
     *
     * @since API 2
     */
    public enum Shape {
        /** The whole square, so that neighbouring cells join. */
        FILL,
        /** A rounded square with a margin. */
        TILE,
        /** A circle. */
        DISC
    }

    private final String glyph;
    private final String label;

    // These are assigned only on a new copy, before it is returned.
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
     * Returns a cell with no colour or picture.
     *
     * @param glyph one or two characters that represent the cell in text
     * @param label a word or two that name the cell, for the legend and for screen readers
     */
    public static Cell of(String glyph, String label) {
        return new Cell(glyph, label);
    }

    /**
     * Returns a cell that is not part of the board, for a board that is not rectangular. Nothing is drawn there, and
     * its glyph is a space.
     *
     * @since API 2
     */
    public static Cell absent() {
        return of(" ", "").with(cell -> cell.absent = true);
    }

    /** Returns a copy with the given tone. */
    public Cell withTone(Tone tone) {
        return with(cell -> cell.tone = requireNonNull(tone, "tone"));
    }

    /**
     * Returns a copy that the web page draws with a square SVG or PNG picture.
     *
     * @param path the picture's path in the game's jar, such as {@code my/game/cat.svg}
     */
    public Cell withPicture(String path) {
        return with(cell -> cell.picture = requireNonNull(path, "path"));
    }

    /**
     * Returns a copy with one or two characters in a corner of its picture. Text displays show only the glyph, so put
     * the same information there.
     */
    public Cell withBadge(String badge) {
        return with(cell -> cell.badge = requireNonNull(badge, "badge"));
    }

    /** Returns a copy that sends the given command line when it is clicked. */
    public Cell withClick(String command) {
        return with(cell -> cell.click = requireNonNull(command, "command"));
    }

    /** Returns a copy that sends the given command line on a right click or a long press. */
    public Cell withSecondClick(String command) {
        return with(cell -> cell.secondClick = requireNonNull(command, "command"));
    }

    /**
     * Returns a copy that highlights nearby cells while the pointer is over it. Plain text has no pointer, so also
     * provide a command that gives the same information.
     *
     * @param steps the greatest Manhattan distance to highlight: the difference in rows plus the difference in columns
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
     * Returns a copy filled with a colour, given as {@code 0xRRGGBB}. The host chooses a text colour that is readable
     * on it.
     *
     * @since API 2
     */
    public Cell withColor(int rgb) {
        return withColor(rgb, Shape.FILL);
    }

    /**
     * Returns a copy drawn as a shape in the given colour, such as a numbered tile or a disc.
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
     * Returns a copy that shows a caption instead of its glyph on full-colour displays. An empty caption leaves only
     * the colour, as suits a wall.
     *
     * @since API 2
     */
    public Cell withCaption(String caption) {
        return with(cell -> cell.caption = requireNonNull(caption, "caption"));
    }

    /**
     * Returns a copy with a fallback glyph for ASCII-only terminals, such as {@code K} for a crown.
     *
     * @since API 2
     */
    public Cell withAscii(String glyph) {
        return with(cell -> cell.ascii = requireNonNull(glyph, "glyph"));
    }

    /**
     * Returns a copy with an id, which animates the piece from its position in the previous view. A piece with a new id
     * appears in place, or {@linkplain Board#droppingFromTop drops in}. Ids must be unique within a board.
     *
     * @since API 2
     */
    public Cell withId(String id) {
        return with(cell -> cell.id = requireNonNull(id, "id"));
    }

    /**
     * Returns a copy that is highlighted, for example to show the last move or a winning line.
     *
     * @since API 2
     */
    public Cell selected() {
        return with(cell -> cell.selected = true);
    }

    /**
     * Returns a copy layered on top of another cell, which remains visible around it. Only the top cell's glyph, clicks
     * and moves are used.
     *
     * @since API 2
     */
    public Cell over(Cell ground) {
        requireNonNull(ground, "ground");
        return with(cell -> cell.below = below == null ? ground : below.over(ground));
    }

    /**
     * Returns a copy with one more legal {@link Move}. Moving the piece to the given cell sends the given command line.
     *
     * @since API 2
     */
    public Cell withMoveTo(int row, int column, String command) {
        return with(cell -> cell.moves = new Move(row, column, command).addedTo(moves));
    }

    /** Returns the characters that represent this cell in text. */
    public String glyph() {
        return glyph;
    }

    /** Returns the name shown in the legend and read by screen readers. */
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

    /** Returns the text in the corner of the picture, which may be empty. */
    public String badge() {
        return badge;
    }

    /** Returns the command line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }

    /** Returns the command line that a right click or a long press sends, if any. */
    public Optional<String> secondClick() {
        return Optional.ofNullable(secondClick);
    }

    /**
     * Returns the {@linkplain #withReach distance} that is highlighted while the pointer is over this cell, or 0.
     *
     * @since API 2
     */
    public int reach() {
        return reach;
    }

    /**
     * Returns whether this cell is {@linkplain #absent absent}.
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
     * Returns the shape that the colour covers.
     *
     * @since API 2
     */
    public Shape shape() {
        return shape;
    }

    /**
     * Returns the {@linkplain #withCaption caption}, or the glyph if none was set.
     *
     * @since API 2
     */
    public String caption() {
        return Objects.requireNonNullElse(caption, glyph);
    }

    /**
     * Returns the {@linkplain #withAscii ASCII glyph}, or the ordinary glyph if none was set.
     *
     * @since API 2
     */
    public String ascii() {
        return Objects.requireNonNullElse(ascii, glyph);
    }

    /**
     * Returns the id used for animation, if there is one.
     *
     * @since API 2
     */
    public Optional<String> id() {
        return Optional.ofNullable(id);
    }

    /**
     * Returns whether this cell is {@linkplain #selected highlighted}.
     *
     * @since API 2
     */
    public boolean isSelected() {
        return selected;
    }

    /**
     * Returns the cell that this one is layered {@linkplain #over over}, if any.
     *
     * @since API 2
     */
    public Optional<Cell> below() {
        return Optional.ofNullable(below);
    }

    /**
     * Returns the legal moves from this cell.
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
