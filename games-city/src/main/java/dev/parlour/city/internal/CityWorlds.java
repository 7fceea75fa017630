package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.ShortestPaths;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.SniffGenerator;
import dev.parlour.core.Dice;
import dev.parlour.core.ResourceWorld;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.util.List;
import java.util.function.Function;

/** The cities that come with the game. The blurb of a fixed one is a riddle that gives its traps away. */
public final class CityWorlds {
    public static final String GAME_ID = "city";

    private static final String LEVELS = "/dev/parlour/city/levels/";
    private static final int CLASSIC_ROWS = 6;
    private static final int CLASSIC_COLUMNS = 8;

    private CityWorlds() {}

    private static WorldInfo worldInfo(int order, String id, String title, String blurb) {
        return WorldInfo.of(GAME_ID, id, title, blurb).withOrder(order);
    }

    /** Deals six boxes, the first four with cheese, again and again until no trap cuts a cheese off. */
    private static String classicCity(Dice dice) {
        List<Square> squares = Square.allButStart(CLASSIC_ROWS, CLASSIC_COLUMNS);
        List<Square> cheese = squares.subList(0, 4);
        List<Square> traps = squares.subList(4, 6);
        do {
            dice.shuffle(squares);
        } while (!cheese.stream()
                .allMatch(new ShortestPaths(CLASSIC_ROWS, CLASSIC_COLUMNS, Square.START, traps::contains)::reaches));
        return Level.format(CLASSIC_ROWS, CLASSIC_COLUMNS, squares.subList(0, 6), cheese);
    }

    private abstract static class GeneratedWorld implements World {
        private final WorldInfo info;
        private final Function<Dice, String> generator;

        GeneratedWorld(WorldInfo info, Function<Dice, String> generator) {
            this.info = info;
            this.generator = generator;
        }

        @Override
        public WorldInfo info() {
            return info;
        }

        @Override
        public String text(long seed) {
            return generator.apply(Dice.of(seed));
        }
    }

    /** A new city for every seed. */
    public static final class Classic extends GeneratedWorld {
        public Classic() {
            super(
                    worldInfo(0, "classic", "Classic", "A new city every time. Four cheeses, two traps."),
                    CityWorlds::classicCity);
        }
    }

    /** The sniff rules, a clue at a time. */
    public static final class Easy extends GeneratedWorld {
        public Easy() {
            super(
                    worldInfo(10, "easy", "Easy", "Sniff the traps out: one clue at a time, and never a guess."),
                    SniffGenerator.EASY::generate);
        }
    }

    /** The sniff rules, two clues together. */
    public static final class Medium extends GeneratedWorld {
        public Medium() {
            super(
                    worldInfo(20, "medium", "Medium", "Some steps need two clues together."),
                    SniffGenerator.MEDIUM::generate);
        }
    }

    /** The sniff rules, up to four clues together. */
    public static final class Hard extends GeneratedWorld {
        public Hard() {
            super(
                    worldInfo(30, "hard", "Hard", "Some steps need three or four clues together."),
                    SniffGenerator.HARD::generate);
        }
    }

    /** A week of cities. */
    public static final class Winter extends GeneratedWorld {
        public Winter() {
            super(
                    worldInfo(40, "winter", "Winter", "Seven cities in seven days, each harder than the last."),
                    SniffGenerator::generateWinter);
        }
    }

    /** A first city, which can be won by knowing one thing. */
    public static final class Market extends ResourceWorld {
        public Market() {
            super(
                    worldInfo(
                            100,
                            "market",
                            "The Market",
                            "Lazy exterminators trapped only the boxes on the edge of town."),
                    LEVELS + "market.txt");
        }
    }

    /** A maze of boxes. */
    public static final class Docks extends ResourceWorld {
        public Docks() {
            super(
                    worldInfo(
                            110, "docks", "The Docks", "Boxes that touch side to side are traps. A lone box is lunch."),
                    LEVELS + "docks.txt");
        }
    }
}
