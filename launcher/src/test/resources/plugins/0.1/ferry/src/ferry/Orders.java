package ferry;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Spelling;
import dev.parlour.core.Usage;
import java.util.List;

abstract class Orders implements Command<Crossing> {
    @Override
    public Class<Crossing> stateType() {
        return Crossing.class;
    }

    public static final class Sail extends Orders {
        @Override
        public Usage usage() {
            return Usage.of("sail", "Sail for an hour")
                    .withAliases("row")
                    .withArguments("east|west")
                    .withKey("right", "sail east")
                    .withKey("a", "sail west");
        }

        @Override
        public Reply run(Crossing crossing, Input input) {
            List<String> ways = List.of("west", "east");
            if (!ways.contains(input.rest())) {
                return Reply.refused("You can " + input.name() + " "
                        + Spelling.nearest(input.rest(), ways).orElse("east or west") + ".");
            }
            int next = crossing.boat + 2 * ways.indexOf(input.rest()) - 1;
            if (next < 0) {
                return Reply.refused("The bank is in the way.");
            }
            crossing.boat = next;
            return Reply.changed("You take " + crossing.passAnHour() + " in fares.");
        }
    }

    public static final class Drift extends Orders {
        @Override
        public Usage usage() {
            return Usage.of("drift", "Let an hour pass").withKey("space", "drift");
        }

        @Override
        public Reply run(Crossing crossing, Input input) {
            crossing.passAnHour();
            return Reply.changed();
        }
    }

    public static final class Lantern extends Orders {
        @Override
        public Usage usage() {
            return Usage.of("lantern", "Light the lantern, or put it out");
        }

        @Override
        public Reply run(Crossing crossing, Input input) {
            crossing.lit = !crossing.lit;
            return Reply.noted("Click.");
        }
    }

    public static final class Fares extends Orders {
        @Override
        public Usage usage() {
            return Usage.of("fares", "List the takings");
        }

        @Override
        public Reply run(Crossing crossing, Input input) {
            return Reply.of(Reply.Kind.TOLD, List.of("Fares: " + crossing.fares));
        }
    }

    public static final class Buoy extends Orders {
        @Override
        public Usage usage() {
            return Usage.of("buoy", "Move the buoy").withArguments("COLUMN");
        }

        @Override
        public Reply run(Crossing crossing, Input input) {
            int column = input.integer(0).orElse(-1);
            if (column < 0 || column >= crossing.width) {
                return Reply.refused("No column " + input.arguments() + " is in the river.");
            }
            crossing.buoy = column;
            return Reply.changed();
        }
    }
}
