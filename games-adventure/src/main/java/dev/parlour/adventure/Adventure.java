package dev.parlour.adventure;

import dev.parlour.adventure.internal.proof.Proof;
import dev.parlour.adventure.internal.trizbort.Trizbort;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.Conversion;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The game and its worlds, as the host finds them. */
final class Adventure {
    private static final String ID = "adventure";

    private Adventure() {}

    /** Plays any world file. Nothing in it is left to chance, so it ignores the seed. */
    public static final class Engine implements Game<Journey> {
        @Override
        public GameInfo info() {
            return GameInfo.of(ID, "Adventure", "Explore a story, pick up what you find, and get past its locks.")
                    .withExtensions("yaml", "yml", "trizbort");
        }

        @Override
        public Conversion convert(String fileName, String text) throws InvalidWorldException {
            return Trizbort.convert(fileName, text);
        }

        @Override
        public Journey start(String worldText, long seed) throws InvalidWorldException {
            return Journey.begin(WorldReader.read(worldText));
        }

        @Override
        public List<Finding> check(String worldText) {
            try {
                return Proof.of(WorldReader.read(worldText));
            } catch (InvalidWorldException e) {
                return List.of(Finding.error(String.valueOf(e.getMessage())).atLine(e.line()));
            }
        }

        @Override
        public String rewrite(Journey journey, String line) {
            return Parser.rewrite(journey, line);
        }

        @Override
        public Optional<Snapshots<Journey>> snapshots() {
            return Optional.of(new JourneySnapshots());
        }
    }

    /** A new lock-and-key world for every seed. */
    public static final class Generated implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of(
                            ID,
                            "generated",
                            "The Shifting House",
                            "New rooms, locks and secrets every time, and always a way out.")
                    .withOrder(20);
        }

        @Override
        public String text(long seed) {
            return Labyrinth.generate(seed);
        }
    }

    /** A world whose text is the resource that is named after its id. */
    private abstract static class Written implements World {
        private final WorldInfo info;

        Written(String id, String title, String blurb, int order) {
            info = WorldInfo.of(ID, id, title, blurb).withOrder(order);
        }

        @Override
        public WorldInfo info() {
            return info;
        }

        @Override
        public String text(long seed) throws IOException {
            return TextFiles.resource(Adventure.class, info.id() + ".yaml");
        }
    }

    /** The first world. */
    public static final class LostProperty extends Written {
        public LostProperty() {
            super("lost-property", "Lost Property", "Wednesday has gone missing, and somebody has handed it in.", 0);
        }
    }

    /** The second world: quieter, and harder. */
    public static final class LowWater extends Written {
        public LowWater() {
            super(
                    "low-water",
                    "Low Water",
                    "A drought uncovers a drowned village, and a game that was never finished.",
                    10);
        }
    }
}
