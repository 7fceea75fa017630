package dev.parlour.city;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The four ways that Suzie can step. */
enum Direction {
    UP('w', "Up", -1, 0),
    DOWN('s', "Down", 1, 0),
    LEFT('a', "Left", 0, -1),
    RIGHT('d', "Right", 0, 1);

    final char key;
    final String label;
    final int down;
    final int right;

    Direction(char key, String label, int down, int right) {
        this.key = key;
        this.label = label;
        this.down = down;
        this.right = right;
    }

    /** Returns the direction of a key in either letter case. */
    static Optional<Direction> ofKey(char key) {
        return Stream.of(values())
                .filter(direction -> direction.key == Character.toLowerCase(key))
                .findFirst();
    }

    /** Returns the step from one square to the other, if they are neighbours. */
    static Optional<Direction> between(Square from, Square to) {
        return Stream.of(values())
                .filter(direction -> from.next(direction).equals(to))
                .findFirst();
    }

    /** Returns the name of its command, which is also the name of its arrow key. */
    String word() {
        return label.toLowerCase(Locale.ROOT);
    }
}
