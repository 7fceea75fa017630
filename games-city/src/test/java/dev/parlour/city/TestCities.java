package dev.parlour.city;

import dev.parlour.city.internal.PlayState;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;

/** Levels and shorthand that the tests share. */
public final class TestCities {
    /** Cheese at (0, 1) and (1, 2), a trap at (1, 0). */
    public static final String SMALL = """
            3 4
            s b . .
            b . b .
            . . . .
            3
            2
            0 1
            1 2
            """;

    public static final String SMALL_MAP = "s b . .\nb . b .\n. . . .\n";

    public static final Game<?> GAME = new CityGame.Provider();

    private TestCities() {}

    public static BigCity walk(BigCity city, String keys) {
        for (int i = 0; i < keys.length(); i++) {
            if (keys.charAt(i) == 'u') {
                city.undo();
            } else {
                city.move(keys.charAt(i));
            }
        }
        return city;
    }

    public static PlayState play(String level, String keys) throws InvalidWorldException {
        CityPlay play = new CityGame.Provider().start(level, 0);
        walk(play.city(), keys);
        return play;
    }
}
