package dev.parlour.adventure.internal;

import dev.parlour.adventure.internal.generate.HouseGenerator;
import dev.parlour.core.ResourceWorld;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;

/** The worlds that come with the game. */
final class BuiltInWorlds {
    private BuiltInWorlds() {}

    /** The first world. */
    public static final class LostProperty extends ResourceWorld {
        private static final String BLURB = "Wednesday has gone missing, and somebody has handed it in.";

        public LostProperty() {
            super(worldInfo("lost-property", "Lost Property", BLURB, 0), "lost-property.yaml");
        }
    }

    /** The second world: quieter, and harder. */
    public static final class LowWater extends ResourceWorld {
        private static final String BLURB = "A drought uncovers a drowned village, and a game that was never finished.";

        public LowWater() {
            super(worldInfo("low-water", "Low Water", BLURB, 10), "low-water.yaml");
        }
    }

    /** The third world: people, and puzzles that have to be worked out. */
    public static final class SecondPost extends ResourceWorld {
        private static final String BLURB = "A letter is forty-one years late, and the snails have had the address.";

        public SecondPost() {
            super(worldInfo("second-post", "Second Post", BLURB, 15), "second-post.yaml");
        }
    }

    /** A new lock-and-key world for every seed. */
    public static final class Generated implements World {
        private static final String BLURB = "New rooms, locks and secrets every time, and always a way out.";

        @Override
        public WorldInfo info() {
            return worldInfo("generated", "The Shifting House", BLURB, 20);
        }

        @Override
        public String text(long seed) {
            return HouseGenerator.generate(seed);
        }
    }

    private static WorldInfo worldInfo(String id, String title, String blurb, int order) {
        return WorldInfo.of(AdventureGame.ID, id, title, blurb).withOrder(order);
    }
}
