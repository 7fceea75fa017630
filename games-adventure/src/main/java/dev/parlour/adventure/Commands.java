package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The built-in commands. They use no more of the game than an add-on can. */
final class Commands {
    private Commands() {}

    private abstract static class Verb implements Command<AdventureState> {
        private final Usage usage;

        Verb(Usage usage) {
            this.usage = usage;
        }

        @Override
        public Class<AdventureState> stateType() {
            return AdventureState.class;
        }

        @Override
        public Usage usage() {
            return usage;
        }
    }

    /** Directions typed on their own. They come in groups so that help has a few short lines. */
    private abstract static class Walk extends Verb {
        Walk(String help, Direction... directions) {
            super(Usage.of(directions[0].word(), help)
                    .withAliases(Arrays.stream(directions)
                            .flatMap(direction -> direction.spellings().stream())
                            .toArray(String[]::new)));
        }

        @Override
        public Reply run(AdventureState state, Input input) {
            // The whole line, so that "north east" is one direction and never a step north.
            return state.go(input.toString());
        }
    }

    /** Walks north, south, east or west. */
    public static final class Straight extends Walk {
        public Straight() {
            super("Walk that way.", Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST);
        }
    }

    /** Walks northeast or northwest. */
    public static final class Northerly extends Walk {
        public Northerly() {
            super("Walk that way.", Direction.NORTHEAST, Direction.NORTHWEST);
        }
    }

    /** Walks southeast or southwest. */
    public static final class Southerly extends Walk {
        public Southerly() {
            super("Walk that way.", Direction.SOUTHEAST, Direction.SOUTHWEST);
        }
    }

    /** Goes up, down, in or out. */
    public static final class OffCompass extends Walk {
        public OffCompass() {
            super("Climb, enter or leave, where you can.", Direction.UP, Direction.DOWN, Direction.IN, Direction.OUT);
        }
    }

    /** Walks in the direction that follows. */
    public static final class Go extends Verb {
        public Go() {
            super(Usage.of("go", "Walk, and pick up what you find.").withArguments("DIRECTION"));
        }

        @Override
        public Reply run(AdventureState state, Input input) {
            return state.go(input.rest());
        }
    }

    /** Describes the location again. */
    public static final class Look extends Verb {
        public Look() {
            super(Usage.of("look", "Describe this place again.").withAliases("l"));
        }

        @Override
        public Reply run(AdventureState state, Input input) {
            return input.arguments().isEmpty() ? Reply.of(Reply.Kind.TOLD, state.look()) : takesNothing(input);
        }
    }

    /** Lists what is carried. */
    public static final class Inventory extends Verb {
        public Inventory() {
            super(Usage.of("inventory", "List and describe what you carry.").withAliases("i"));
        }

        @Override
        public Reply run(AdventureState state, Input input) {
            if (!input.arguments().isEmpty()) {
                return takesNothing(input);
            }
            List<String> carried = state.inventory();
            List<String> lines = new ArrayList<>();
            lines.add(carried.isEmpty() ? "You are carrying nothing." : "You are carrying:");
            carried.forEach(id -> lines.add(Narration.described(state.nameOf(id), state.descriptionOf(id))));
            return Reply.of(Reply.Kind.TOLD, lines);
        }
    }

    private static Reply takesNothing(Input input) {
        return Reply.refused("Type \"" + input.name() + "\" on its own, without \"" + input.rest() + "\".");
    }
}
