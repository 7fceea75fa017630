package dev.parlour.city.internal.level;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The four ways that Suzie can step. */
public enum Direction {
    UP('w', "Up", -1, 0),
    DOWN('s', "Down", 1, 0),
    LEFT('a', "Left", 0, -1),
    RIGHT('d', "Right", 0, 1);

    public final char key;
    public final String label;
    final int rowStep;
    final int columnStep;

    Direction(char key, String label, int rowStep, int columnStep) {
        this.key = key;
        this.label = label;
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** Returns the direction of a key in either letter case. */
    public static Optional<Direction> ofKey(char key) {
        return Stream.of(values())
                .filter(direction -> direction.key == Character.toLowerCase(key))
                .findFirst();
    }

    /** Returns the step from one square to the other, if they are neighbours. */
    public static Optional<Direction> between(Square from, Square to) {
        return Stream.of(values())
                .filter(direction -> from.next(direction).equals(to))
                .findFirst();
    }

    /** Returns the name of its command, which is also the name of its arrow key. */
    public String word() {
        return label.toLowerCase(Locale.ROOT);
    }
}
