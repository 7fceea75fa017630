package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.ArrayList;
import java.util.List;

/** The commands that do something: their words, their help, and where each is carried out. */
final class Commands {
    private Commands() {}

    /** Directions typed on their own. They come in groups so that help has a few short lines. */
    private abstract static class Walk extends Verb<AdventureState> {
        Walk(String help, Direction... directions) {
            super(AdventureState.class, Usage.of(directions[0].word(), help).withAliases(spellings(directions)));
        }

        private static String[] spellings(Direction... directions) {
            List<String> all = new ArrayList<>();
            for (Direction direction : directions) {
                all.addAll(direction.spellings());
            }
            return all.toArray(new String[0]);
        }

        @Override
        Reply answer(AdventureState state, Input input) {
            return Bearings.walk(state, input);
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

    /** Walks in the directions that follow, or back to a place. */
    public static final class Go extends Verb<Journey> {
        public Go() {
            super(
                    Journey.class,
                    Usage.of("go", "Walk: go north, go n, e, up, or go to the hall.")
                            .withAliases("walk", "run", "head", "goto", "climb", "enter", "leave", "exit", "cross")
                            .withArguments("WHERE"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Bearings.go(journey, input);
        }
    }

    /** Returns to the place before this one. */
    public static final class Back extends Verb<Journey> {
        public Back() {
            super(
                    Journey.class,
                    Usage.of("back", "Return to where you just were.").withAliases("return"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Bearings.go(journey, Input.of("go back " + input.rest()));
        }
    }

    /** Tells the map in words, for front ends that draw none. */
    public static final class ShowMap extends Verb<Journey> {
        public ShowMap() {
            super(Journey.class, Usage.of("map", "List the places seen, and the ways between them."));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Reply.told(new Automap(journey).words());
        }
    }

    /** Describes the location again, or looks at something. */
    public static final class Look extends Verb<Journey> {
        public Look() {
            super(Journey.class, Usage.of("look", "Describe this place again.").withAliases("l"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Looks.look(journey, input);
        }
    }

    /** Looks closely at a thing. */
    public static final class Examine extends Verb<Journey> {
        public Examine() {
            super(
                    Journey.class,
                    Usage.of("examine", "Look closely at something. So does: look at.")
                            .withAliases("x", "read", "search", "inspect")
                            .withArguments("THING"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Looks.examine(journey, input);
        }
    }

    /** Says a word. */
    public static final class Say extends Verb<Journey> {
        public Say() {
            super(
                    Journey.class,
                    Usage.of("say", "Say a word that you have learnt.")
                            .withAliases("answer", "whisper", "shout", "yell")
                            .withArguments("WORD"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Secrets.say(journey, input.rest());
        }
    }

    /** Lists the ways out. */
    public static final class Exits extends Verb<AdventureState> {
        public Exits() {
            super(AdventureState.class, Usage.of("exits", "List the ways out."));
        }

        @Override
        Reply answer(AdventureState state, Input input) {
            return Reply.told(Narration.waysOut(state.exits()));
        }
    }

    /** Gives a hint. */
    public static final class Hint extends Verb<Journey> {
        public Hint() {
            super(
                    Journey.class,
                    Usage.of("hint", "Get a nudge. Ask again for the next step.")
                            .withAliases("hints"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Hints.give(journey);
        }
    }

    /** Answers only when there is nothing to repeat; otherwise the parser has replaced it. */
    public static final class Again extends Verb<AdventureState> {
        public Again() {
            super(
                    AdventureState.class,
                    Usage.of("again", "Repeat the last command that worked.").withAliases("g"));
        }

        @Override
        Reply answer(AdventureState state, Input input) {
            return input.arguments().isEmpty()
                    ? Reply.refused("There is no command to repeat yet.")
                    : takesNothing(input);
        }
    }

    /** Lists what is carried. */
    public static final class Inventory extends Verb<AdventureState> {
        public Inventory() {
            super(
                    AdventureState.class,
                    Usage.of("inventory", "List and describe what you carry.").withAliases("i", "inv"));
        }

        @Override
        Reply answer(AdventureState state, Input input) {
            return input.arguments().isEmpty() ? list(state) : takesNothing(input);
        }

        private static Reply list(AdventureState state) {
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
