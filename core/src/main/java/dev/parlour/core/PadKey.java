package dev.parlour.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The position and caption of a {@link Choice} in a 3 by 3 keypad, such as a compass rose. Instances are immutable.
 *
 * @see Choice#onPad
 * @since API 2
 */
public final class PadKey {
    private final int rowStep;
    private final int columnStep;
    private final String caption;
    private final String note;

    private PadKey(int rowStep, int columnStep, String caption, String note) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
        this.caption = Objects.requireNonNull(caption, "caption");
        this.note = Objects.requireNonNull(note, "note");
    }

    /**
     * Returns a key at an offset from the centre of the keypad. For example, north is -1, 0 and the centre is 0, 0.
     *
     * @throws IllegalArgumentException if a step is not -1, 0 or 1
     */
    public static PadKey of(int rowStep, int columnStep, String caption, String note) {
        if (rowStep < -1 || rowStep > 1 || columnStep < -1 || columnStep > 1) {
            throw new IllegalArgumentException("A pad's steps are -1, 0 or 1, not " + rowStep + ", " + columnStep);
        }
        return new PadKey(rowStep, columnStep, caption, note);
    }

    /** Returns -1 for the top row, 0 for the middle one and 1 for the bottom one. */
    public int rowStep() {
        return rowStep;
    }

    /** Returns -1 for the left column, 0 for the middle one and 1 for the right one. */
    public int columnStep() {
        return columnStep;
    }

    /** Returns the short text shown in place of the choice's label, such as {@code NE}. */
    public String caption() {
        return caption;
    }

    /** Returns extra text that is shown with the caption if there is room. It may be empty. */
    public String note() {
        return note;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PadKey that
                && rowStep == that.rowStep
                && columnStep == that.columnStep
                && caption.equals(that.caption)
                && note.equals(that.note);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rowStep, columnStep, caption, note);
    }

    @Override
    public String toString() {
        return caption + " at " + rowStep + ", " + columnStep + (note.isEmpty() ? "" : ": " + note);
    }
}
