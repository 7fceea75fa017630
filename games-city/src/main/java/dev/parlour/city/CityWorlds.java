package dev.parlour.city;

import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;

/** The cities that come with the game. The blurb of a fixed one is a riddle that gives its traps away. */
final class CityWorlds {
    private CityWorlds() {}

    /** A new city for every seed. */
    public static final class Classic implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of(CityGame.ID, "classic", "Classic", "A new city every time. Four cheeses, two traps.")
                    .withOrder(0);
        }

        @Override
        public String text(long seed) {
            return ClassicCity.generate(seed);
        }
    }

    private abstract static class Fixed implements World {
        private final WorldInfo info;

        Fixed(int order, String id, String title, String blurb) {
            info = WorldInfo.of(CityGame.ID, id, title, blurb).withOrder(order);
        }

        @Override
        public WorldInfo info() {
            return info;
        }

        @Override
        public String text(long seed) throws IOException {
            return TextFiles.resource(CityWorlds.class, "levels/" + info.id() + ".txt");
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
