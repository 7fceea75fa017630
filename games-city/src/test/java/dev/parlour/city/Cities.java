package dev.parlour.city;

import dev.parlour.core.InvalidWorldException;

/** Levels and shorthand that the tests share. */
final class Cities {
    /** Cheese at (0, 1) and (1, 2), a trap at (1, 0). */
    static final String SMALL = """
            3 4
            s b . .
            b . b .
            . . . .
            3
            2
            0 1
            1 2
            """;

    static final String SMALL_MAP = "s b . .\nb . b .\n. . . .\n";

    private Cities() {}

    static BigCity walk(BigCity city, String keys) {
        for (int i = 0; i < keys.length(); i++) {
            if (keys.charAt(i) == 'u') {
                city.undo();
            } else {
                city.move(keys.charAt(i));
            }
        }
        return city;
    }

    static Outing play(String level, String keys) throws InvalidWorldException {
        Outing outing = CityGame.start(level, 0);
        walk(outing.city(), keys);
        return outing;
    }
}
