package dev.parlour.city;

import dev.parlour.core.Dice;
import java.util.ArrayList;
import java.util.List;

/** Deals a city at random, again and again until no trap cuts a cheese off. */
final class ClassicCity {
    private static final int ROWS = 6;
    private static final int COLUMNS = 8;
    private static final int BOXES = 6;
    private static final int CHEESE = 4;

    private ClassicCity() {}

    /** Returns a level's text. */
    static String generate(long seed) {
        Dice dice = Dice.of(seed);
        List<Square> squares = new ArrayList<>();
        for (int index = 1; index < ROWS * COLUMNS; index++) {
            squares.add(Square.at(index, COLUMNS));
        }
        do {
            dice.shuffle(squares);
        } while (!squares.subList(0, CHEESE).stream()
                .allMatch(new Streets(ROWS, COLUMNS, Square.START, squares.subList(CHEESE, BOXES)::contains)::leadTo));
        return LevelText.of(ROWS, COLUMNS, squares.subList(0, BOXES), squares.subList(0, CHEESE));
    }
}
