package dev.parlour.simcity;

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
final class SimCity {
    static final String ID = "simcity";

    private SimCity() {}

    /** The game. */
    public static final class Provider implements Game<City> {
        @Override
        public GameInfo info() {
            return GameInfo.of(ID, "SimCity", "Be mayor of a town in which every car has somewhere to go.")
                    .withExtensions("txt", "simcity");
        }

        @Override
        public City start(String worldText, long seed) throws InvalidWorldException {
            return WorldFile.read(worldText, seed).city();
        }

        @Override
        public List<Finding> check(String worldText) {
            try {
                return WorldFile.read(worldText, 0).findings();
            } catch (InvalidWorldException e) {
                return List.of(Finding.error(String.valueOf(e.getMessage())).atLine(e.line()));
            }
        }

        @Override
        public Optional<Snapshots<City>> snapshots() {
            return Optional.of(new CitySnapshots());
        }
    }

    /** A bare space. */
    public static final class Empty implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of(ID, "empty", "Empty land", "A square kilometre of bare ground, and unlimited money.")
                    .withOrder(10);
        }

        @Override
        public String text(long seed) {
            return "space 1000 1000 500\n";
        }
    }

    /** A town whose file also tries what the rules forbid. */
    public static final class Demo implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of(ID, "demo", "Demo town", "A small town that shows every kind of item and every rule.")
                    .withOrder(20);
        }

        @Override
        public String text(long seed) throws IOException {
            return TextFiles.resource(SimCity.class, "demo.txt");
        }
    }
}
