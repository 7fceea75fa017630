package dev.parlour.adventure;

import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;
import java.util.Optional;

/** The game and its world, as the host finds them. */
final class Adventure {
    private static final String ID = "adventure";

    private Adventure() {}

    /** Plays any world file. Nothing in it is left to chance, so it ignores the seed. */
    public static final class Engine implements Game<Journey> {
        @Override
        public GameInfo info() {
            return GameInfo.of(ID, "Adventure", "Explore a story, pick up what you find, and get past its locks.")
                    .withExtensions("yaml", "yml");
        }

        @Override
        public Journey start(String worldText, long seed) throws InvalidWorldException {
            return Journey.begin(WorldReader.read(worldText));
        }

        @Override
        public Optional<Snapshots<Journey>> snapshots() {
            return Optional.of(new JourneySnapshots());
        }
    }

    /** The first world. */
    public static final class LostProperty implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of(
                            ID,
                            "lost-property",
                            "Lost Property",
                            "Wednesday has gone missing, and somebody has handed it in.")
                    .withOrder(0);
        }

        @Override
        public String text(long seed) throws IOException {
            return TextFiles.resource(Adventure.class, "lost-property.yaml");
        }
    }
}
