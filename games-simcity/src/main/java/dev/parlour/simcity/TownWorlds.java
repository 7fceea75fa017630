package dev.parlour.simcity;

import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;

/** The worlds in which the player is mayor. */
final class TownWorlds {
    private TownWorlds() {}

    /** A world whose text is the resource named after it. */
    private abstract static class Written implements World {
        private final WorldInfo info;

        Written(int order, String id, String title, String blurb) {
            this.info = WorldInfo.of(SimCity.ID, id, title, blurb).withOrder(order);
        }

        @Override
        public WorldInfo info() {
            return info;
        }

        @Override
        public String text(long seed) throws IOException {
            return TextFiles.resource(SimCity.class, info.id() + ".txt");
        }
    }

    /** The guided start. */
    public static final class FirstTown extends Written {
        public FirstTown() {
            super(1, "first-town", "First town", "Six short steps from a bare field to a living village.");
        }
    }

    /** Free play. */
    public static final class Valley extends Written {
        public Valley() {
            super(2, "valley", "The valley", "New woodland every time, a full purse, and no goal but your own.");
        }

        @Override
        public String text(long seed) {
            return Landscapes.valley(seed);
        }
    }

    /** Grow a town. */
    public static final class Boom extends Written {
        public Boom() {
            super(3, "boom", "Boom town", "Grow a crossroads into a town before the railway chooses its route.");
        }
    }

    /** Clear a jam. */
    public static final class Jam extends Written {
        public Jam() {
            super(4, "jam", "The long queue", "Everyone lives on one side, and works on the other. There is one road.");
        }
    }

    /** Clean the air. */
    public static final class Smog extends Written {
        public Smog() {
            super(5, "smog", "Smog", "The mills stand among the houses. Clean the air, and keep the jobs.");
        }
    }

    /** A hundred thousand vehicles. */
    public static final class Metropolis extends Written {
        public Metropolis() {
            super(6, "metropolis", "Metropolis", "Ten kilometres of city at rush hour, with every car simulated.");
        }

        @Override
        public String text(long seed) {
            return Landscapes.metropolis(seed);
        }
    }
}
