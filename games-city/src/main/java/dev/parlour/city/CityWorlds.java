package dev.parlour.city;

import dev.parlour.core.Dice;
import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** The cities that come with the game. The blurb of a fixed one is a riddle that gives its traps away. */
final class CityWorlds {
    private CityWorlds() {}

    private abstract static class Listed implements World {
        private final WorldInfo info;

        Listed(int order, String id, String title, String blurb) {
            info = WorldInfo.of(CityGame.ID, id, title, blurb).withOrder(order);
        }

        @Override
        public WorldInfo info() {
            return info;
        }
    }

    /** A new city for every seed. */
    public static final class Classic extends Listed {
        public Classic() {
            super(0, "classic", "Classic", "A new city every time. Four cheeses, two traps.");
        }

        @Override
        public String text(long seed) {
            return ClassicCity.generate(seed);
        }
    }

    private abstract static class Sniff extends Listed {
        private final List<SniffCity> days;

        Sniff(int order, String id, String title, String blurb, List<SniffCity> days) {
            super(order, id, title, blurb);
            this.days = days;
        }

        @Override
        public String text(long seed) {
            Dice dice = Dice.of(seed);
            return days.stream().map(day -> day.generate(dice)).collect(Collectors.joining("---\n"));
        }
    }

    /** The sniff rules, a clue at a time. */
    public static final class Easy extends Sniff {
        public Easy() {
            super(
                    10,
                    "easy",
                    "Easy",
                    "Sniff the traps out: one clue at a time, and never a guess.",
                    List.of(SniffCity.EASY));
        }
    }

    /** The sniff rules, two clues together. */
    public static final class Medium extends Sniff {
        public Medium() {
            super(20, "medium", "Medium", "Some steps need two clues together.", List.of(SniffCity.MEDIUM));
        }
    }

    /** The sniff rules, up to four clues together. */
    public static final class Hard extends Sniff {
        public Hard() {
            super(30, "hard", "Hard", "Some steps need three or four clues together.", List.of(SniffCity.HARD));
        }
    }

    /** A week of cities. */
    public static final class Winter extends Sniff {
        public Winter() {
            super(40, "winter", "Winter", "Seven cities in seven days, each harder than the last.", SniffCity.WINTER);
        }
    }

    private abstract static class Fixed extends Listed {
        Fixed(int order, String id, String title, String blurb) {
            super(order, id, title, blurb);
        }

        @Override
        public String text(long seed) throws IOException {
            return TextFiles.resource(CityWorlds.class, "levels/" + info().id() + ".txt");
        }
    }

    /** A first city, which can be won by knowing one thing. */
    public static final class Market extends Fixed {
        public Market() {
            super(100, "market", "The Market", "Lazy exterminators trapped only the boxes on the edge of town.");
        }
    }

    /** A maze of boxes. */
    public static final class Docks extends Fixed {
        public Docks() {
            super(110, "docks", "The Docks", "Boxes that touch side to side are traps. A lone box is lunch.");
        }
    }
}
