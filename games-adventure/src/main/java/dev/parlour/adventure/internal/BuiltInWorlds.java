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
        public LostProperty() {
            super(
                    WorldInfo.of(
                                    AdventureGame.ID,
                                    "lost-property",
                                    "Lost Property",
                                    "Wednesday has gone missing, and somebody has handed it in.")
                            .withOrder(0),
                    "lost-property.yaml");
        }
    }

    /** The second world: quieter, and harder. */
    public static final class LowWater extends ResourceWorld {
        public LowWater() {
            super(
                    WorldInfo.of(
                                    AdventureGame.ID,
                                    "low-water",
                                    "Low Water",
                                    "A drought uncovers a drowned village, and a game that was never finished.")
                            .withOrder(10),
                    "low-water.yaml");
        }
    }

    /** A new lock-and-key world for every seed. */
    public static final class Generated implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of(
                            AdventureGame.ID,
                            "generated",
                            "The Shifting House",
                            "New rooms, locks and secrets every time, and always a way out.")
                    .withOrder(20);
        }

        @Override
        public String text(long seed) {
            return HouseGenerator.generate(seed);
        }
    }
}
