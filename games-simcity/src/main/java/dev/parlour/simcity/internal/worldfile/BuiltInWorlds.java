package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.ResourceWorld;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;

/** The worlds in the game's own jar, in menu order: eight towns, and then two sandboxes. */
public final class BuiltInWorlds {
    public static final String GAME_ID = "simcity";

    private BuiltInWorlds() {}

    public static final class FirstTown extends ResourceWorld {
        public FirstTown() {
            super(
                    describe(1, "first-town", "First town", "Six short steps from a bare field to a living village."),
                    "first-town.txt");
        }
    }

    public static final class Valley implements World {
        @Override
        public WorldInfo info() {
            return describe(
                    2, "valley", "The valley", "A new river and woods every time, a full purse, and contracts to win.");
        }

        @Override
        public String text(long seed) {
            return ValleyGenerator.text(seed);
        }
    }

    public static final class Boom extends ResourceWorld {
        public Boom() {
            super(
                    describe(
                            3,
                            "boom",
                            "Boom town",
                            "Grow a crossroads into a town before the railway chooses its route."),
                    "boom.txt");
        }
    }

    public static final class Jam extends ResourceWorld {
        public Jam() {
            super(
                    describe(
                            4,
                            "jam",
                            "The long queue",
                            "Everyone lives on one side, and works on the other. There is one road."),
                    "jam.txt");
        }
    }

    public static final class Smog extends ResourceWorld {
        public Smog() {
            super(
                    describe(5, "smog", "Smog", "The mills stand among the houses. Clean the air, and keep the jobs."),
                    "smog.txt");
        }
    }

    public static final class Bridges extends ResourceWorld {
        public Bridges() {
            super(
                    describe(6, "bridges", "The last ferry", "The people are on an island, and their work is not."),
                    "bridges.txt");
        }
    }

    public static final class Airlift extends ResourceWorld {
        public Airlift() {
            super(
                    describe(7, "airlift", "Airlift", "The road out is gone. The canneries' goods must leave by air."),
                    "airlift.txt");
        }
    }

    public static final class Metropolis implements World {
        @Override
        public WorldInfo info() {
            return describe(
                    8, "metropolis", "Metropolis", "Ten kilometres of city at rush hour, with every car simulated.");
        }

        @Override
        public String text(long seed) {
            return MetropolisGenerator.metropolis(seed);
        }
    }

    public static final class Empty extends ResourceWorld {
        public Empty() {
            super(
                    describe(10, "empty", "Empty land", "A square kilometre of bare ground, and unlimited money."),
                    "empty.txt");
        }
    }

    public static final class Demo extends ResourceWorld {
        public Demo() {
            super(
                    describe(20, "demo", "Demo town", "A small town that shows every kind of item and every rule."),
                    "demo.txt");
        }
    }

    private static WorldInfo describe(int order, String id, String title, String blurb) {
        return WorldInfo.of(GAME_ID, id, title, blurb).withOrder(order);
    }
}
