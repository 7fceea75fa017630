package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The commands that do something. */
final class Commands {
    private Commands() {}

    /** A command that the conversation remembers. */
    abstract static class Verb<S extends AdventureState> implements Command<S> {
        private final Class<S> type;
        private final Usage usage;

        Verb(Class<S> type, Usage usage) {
            this.type = type;
            this.usage = usage;
        }

        @Override
        public Class<S> stateType() {
            return type;
        }

        @Override
        public Usage usage() {
            return usage;
        }

        @Override
        public Reply run(S state, Input input) {
            Reply reply = act(state, input);
            return state instanceof Journey journey
                    ? journey.talk().heard(input, reply, Parser.isQuestion(reply))
                    : reply;
        }

        abstract Reply act(S state, Input input);
    }

    /** Directions typed on their own. They come in groups so that help has a few short lines. */
    private abstract static class Walk extends Verb<AdventureState> {
        Walk(String help, Direction... directions) {
            super(
                    AdventureState.class,
                    Usage.of(directions[0].word(), help)
                            .withAliases(Arrays.stream(directions)
                                    .flatMap(direction -> direction.spellings().stream())
                                    .toArray(String[]::new)));
        }

        @Override
        Reply act(AdventureState state, Input input) {
            // The whole line, so that "north east" is one direction and never a step north.
            String line = input.toString();
            boolean isPhrase = Direction.parse(line).isEmpty() && input.name().matches("up|down|in|out");
            return state.go(isPhrase ? input.name() : line);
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

    /** Walks in the direction that follows, or back to a place. */
    public static final class Go extends Verb<AdventureState> {
        static final List<String> NAMES = List.of("go", "walk", "run", "head", "climb", "enter", "leave");

        public Go() {
            super(
                    AdventureState.class,
                    Usage.of("go", "Walk a way, or back to a place: go north, go to the hall.")
                            .withAliases(NAMES.toArray(String[]::new))
                            .withArguments("WHERE"));
        }

        @Override
        Reply act(AdventureState state, Input input) {
            return Bearings.direction(input.rest()).isEmpty() && state instanceof Journey journey
                    ? Bearings.go(journey, input)
                    : state.go(Bearings.bare(input.rest()));
        }
    }

    /** Returns to the place before this one. */
    public static final class Back extends Verb<Journey> {
        public Back() {
            super(Journey.class, Usage.of("back", "Return to where you just were."));
        }

        @Override
        Reply act(Journey journey, Input input) {
            return Bearings.go(journey, Input.of("go " + input));
        }
    }

    /** Tells the map in words, for front ends that draw none. */
    public static final class ShowMap extends Verb<Journey> {
        public ShowMap() {
            super(Journey.class, Usage.of("map", "List the places seen, and the ways between them."));
        }

        @Override
        Reply act(Journey journey, Input input) {
            return Reply.told(new Outlook(journey).map().text().strip());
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
        Reply act(Journey journey, Input input) {
            return new Parser(journey).examine(input);
        }
    }

    /** Says a word. */
    public static final class Say extends Verb<Journey> {
        public Say() {
            super(
                    Journey.class,
                    Usage.of("say", "Say a word that you have learnt.").withArguments("WORD"));
        }

        @Override
        Reply act(Journey journey, Input input) {
            return Secrets.say(journey, input.rest());
        }
    }

    /** Lists the ways out. */
    public static final class Exits extends Verb<AdventureState> {
        public Exits() {
            super(AdventureState.class, Usage.of("exits", "List the ways out."));
        }

        @Override
        Reply act(AdventureState state, Input input) {
            return Reply.told(Narration.waysOut(state.exits()));
        }
    }

    /** Gives a hint. */
    public static final class Hint extends Verb<Journey> {
        public Hint() {
            super(Journey.class, Usage.of("hint", "Get a nudge. Ask again for the next step."));
        }

        @Override
        Reply act(Journey journey, Input input) {
            return Hints.give(journey);
        }
    }

    /** Answers only when there is nothing to repeat; otherwise the parser has replaced it. */
    public static final class Again extends Verb<Journey> {
        public Again() {
            super(
                    Journey.class,
                    Usage.of("again", "Repeat the last command that worked.").withAliases("g"));
        }

        @Override
        Reply act(Journey journey, Input input) {
            return input.arguments().isEmpty()
                    ? Reply.refused("There is no command to repeat yet.")
                    : takesNothing(input);
        }
    }

    /** Describes the location again. */
    public static final class Look extends Verb<AdventureState> {
        public Look() {
            super(
                    AdventureState.class,
                    Usage.of("look", "Describe this place again.").withAliases("l"));
        }

        @Override
        Reply act(AdventureState state, Input input) {
            if (input.rest().matches("(?i)|a?round|about|here")) {
                return Reply.of(Reply.Kind.TOLD, state.look());
            }
            return state instanceof Journey journey ? new Examine().act(journey, input) : takesNothing(input);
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
        Reply act(AdventureState state, Input input) {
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
