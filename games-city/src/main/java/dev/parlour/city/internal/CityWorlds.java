package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.ShortestPaths;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.SniffGenerator;
import dev.parlour.city.internal.sniff.Solver.Grade;
import dev.parlour.core.Configurable;
import dev.parlour.core.Dice;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.ResourceWorld;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;
import java.util.List;

/** The built-in worlds. The blurb of the market and of the docks is a riddle that gives their traps away. */
public final class CityWorlds {
    public static final String GAME_ID = "city";

    private static final String LEVELS = "/dev/parlour/city/levels/";
    private static final String SIZE = "size";
    private static final int CLASSIC_ROWS = 6;
    private static final int CLASSIC_COLUMNS = 8;

    private CityWorlds() {}

    private static WorldInfo worldInfo(int order, String id, String title, String blurb) {
        return WorldInfo.of(GAME_ID, id, title, blurb).withOrder(order);
    }

    /** Shuffles four cheeses and two traps onto the grid until no trap blocks the way to a cheese. */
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

    /** A generated sniff puzzle of one grade, with an option for its size. */
    private abstract static class GradedWorld implements Configurable {
        private final WorldInfo info;
        private final Grade grade;
        private final int defaultSide;

        GradedWorld(WorldInfo info, Grade grade, int defaultSide) {
            this.info = info;
            this.grade = grade;
            this.defaultSide = defaultSide;
        }

        @Override
        public WorldInfo info() {
            return info;
        }

        @Override
        public List<Option> options() {
            return List.of(Option.size(
                    SIZE, "Size", SniffGenerator.MIN_SIDE, SniffGenerator.MAX_SIDE, defaultSide, defaultSide));
        }

        @Override
        public String text(long seed, Options chosen) throws IOException {
            return SniffGenerator.of(grade, chosen.rows(SIZE), chosen.columns(SIZE))
                    .generate(Dice.of(seed));
        }
    }

    /** A new city for every seed. */
    public static final class Classic implements World {
        @Override
        public WorldInfo info() {
            return worldInfo(0, "classic", "Classic", "A new city every time. Four cheeses, two traps.");
        }

        @Override
        public String text(long seed) {
            return classicCity(Dice.of(seed));
        }
    }

    /** The sniff rules, a clue at a time. */
    public static final class Easy extends GradedWorld {
        public Easy() {
            super(
                    worldInfo(10, "easy", "Easy", "Sniff the traps out: one clue at a time, and never a guess."),
                    Grade.EASY,
                    6);
        }
    }

    /** The sniff rules, two clues together. */
    public static final class Medium extends GradedWorld {
        public Medium() {
            super(worldInfo(20, "medium", "Medium", "Some steps need two clues together."), Grade.MEDIUM, 8);
        }
    }

    /** The sniff rules, up to four clues together. */
    public static final class Hard extends GradedWorld {
        public Hard() {
            super(worldInfo(30, "hard", "Hard", "Some steps need three or four clues together."), Grade.HARD, 8);
        }
    }

    /** The sniff rules, up to six clues together. */
    public static final class Fiendish extends GradedWorld {
        public Fiendish() {
            super(
                    worldInfo(
                            35,
                            "fiendish",
                            "Fiendish",
                            "Hard throughout, and some step needs five or six clues together."),
                    Grade.FIENDISH,
                    8);
        }
    }

    /** A week of cities. */
    public static final class Winter implements World {
        @Override
        public WorldInfo info() {
            return worldInfo(
                    40,
                    "winter",
                    "Winter",
                    "Seven cities in seven days. Your score is the cheese that you don't spend.");
        }

        @Override
        public String text(long seed) throws IOException {
            return SniffGenerator.generateWinter(Dice.of(seed));
        }
    }

    /** Three small cities that teach the sniff rules. */
    public static final class FirstSteps extends ResourceWorld {
        public FirstSteps() {
            super(
                    worldInfo(5, "first", "First Steps", "Learn to sniff out traps, in three small guided cities.")
                            .forNewcomers(),
                    LEVELS + "first.txt");
        }
    }

    /** A fixed city whose traps are the boxes on its edge. */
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

    /** A fixed city whose traps are the boxes that touch another box. */
    public static final class Docks extends ResourceWorld {
        public Docks() {
            super(
                    worldInfo(
                            110, "docks", "The Docks", "Boxes that touch side to side are traps. A lone box is lunch."),
                    LEVELS + "docks.txt");
        }
    }
}
