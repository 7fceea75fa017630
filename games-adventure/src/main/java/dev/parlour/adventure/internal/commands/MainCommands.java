package dev.parlour.adventure.internal.commands;

import dev.parlour.adventure.internal.parser.Interpreter;
import dev.parlour.adventure.internal.parser.LookParser;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.Hints;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.ArrayList;
import java.util.List;

/** The commands that do something: their words, their help, and where each is carried out. */
final class MainCommands {
    private MainCommands() {}

    /** Directions typed on their own. They come in groups so that help has a few short lines. */
    private abstract static class Walk extends AdventureCommand {
        Walk(String help, Direction... directions) {
            super(Usage.of(directions[0].word(), help).withAliases(spellings(directions)));
        }

        /** "North east" is one direction, and never a step north. "Out" may mean the only exit. */
        @Override
        Reply execute(AdventurePlay play, Input input) {
            return Direction.parse(input.toString())
                            .filter(way -> way != Direction.OUT)
                            .isPresent()
                    ? play.go(input.toString())
                    : Interpreter.answer(play, input);
        }

        private static String[] spellings(Direction... ways) {
            List<String> spellings = new ArrayList<>();
            for (Direction way : ways) {
                spellings.addAll(way.spellings());
            }
            return spellings.toArray(new String[0]);
        }
    }

    public static final class NorthSouthEastWest extends Walk {
        public NorthSouthEastWest() {
            super("Walk that way.", Direction.NORTH, Direction.SOUTH, Direction.EAST, Direction.WEST);
        }
    }

    public static final class NorthDiagonals extends Walk {
        public NorthDiagonals() {
            super("Walk that way.", Direction.NORTHEAST, Direction.NORTHWEST);
        }
    }

    public static final class SouthDiagonals extends Walk {
        public SouthDiagonals() {
            super("Walk that way.", Direction.SOUTHEAST, Direction.SOUTHWEST);
        }
    }

    public static final class UpDownInOut extends Walk {
        public UpDownInOut() {
            super("Climb, enter or leave, where you can.", Direction.UP, Direction.DOWN, Direction.IN, Direction.OUT);
        }
    }

    public static final class Go extends AdventureCommand {
        public Go() {
            super(Usage.of("go", "Walk: go north, go n, e, up, or go to the hall.")
                    .withAliases("walk", "run", "head", "goto", "climb", "enter", "leave", "exit", "cross")
                    .withArguments("WHERE"));
        }
    }

    public static final class Back extends AdventureCommand {
        public Back() {
            super(Usage.of("back", "Return to where you just were.").withAliases("return"));
        }
    }

    /** Prints the map as text, for front ends that don't draw it. */
    public static final class ShowMap extends AdventureCommand {
        public ShowMap() {
            super(Usage.of("map", "List the places seen, and the ways between them."));
        }

        @Override
        Reply execute(AdventurePlay play, Input input) {
            return Reply.told(play.map().text());
        }
    }

    public static final class Look extends AdventureCommand {
        public Look() {
            super(Usage.of("look", "Describe this place again.").withAliases("l"));
        }
    }

    public static final class Examine extends AdventureCommand {
        public Examine() {
            super(Usage.of("examine", "Look closely at something. So does: look at.")
                    .withAliases("x", "read", "search", "inspect")
                    .withArguments("THING"));
        }
    }

    public static final class Say extends AdventureCommand {
        public Say() {
            super(Usage.of("say", "Say a word that you have learnt.")
                    .withAliases("answer", "whisper", "shout", "yell")
                    .withArguments("WORD"));
        }
    }

    public static final class Do extends AdventureCommand {
        public Do() {
            super(Usage.of("do", "Try any verb, as in: do ring the bell. The word do is optional.")
                    .withArguments("TEXT"));
        }
    }

    public static final class Exits extends AdventureCommand {
        public Exits() {
            super(Usage.of("exits", "List the ways out."));
        }

        @Override
        Reply execute(AdventurePlay play, Input input) {
            return Reply.told(Narration.describeExits(play.exits()));
        }
    }

    public static final class Hint extends AdventureCommand {
        public Hint() {
            super(Usage.of("hint", "Get a nudge. Ask again for the next step.").withAliases("hints"));
        }

        @Override
        Reply execute(AdventurePlay play, Input input) {
            return Hints.give(play);
        }
    }

    /** Answers only when there is nothing to repeat; otherwise the parser has replaced it. */
    public static final class Again extends AdventureCommand {
        public Again() {
            super(Usage.of("again", "Repeat the last command that worked.").withAliases("g"));
        }

        @Override
        Reply execute(AdventurePlay play, Input input) {
            return input.arguments().isEmpty()
                    ? Reply.refused("There is no command to repeat yet.")
                    : Reply.refused(Narration.takesNoArguments(input));
        }
    }

    public static final class Inventory extends AdventureCommand {
        public Inventory() {
            super(Usage.of("inventory", "List and describe what you carry.").withAliases("i", "inv"));
        }

        @Override
        Reply execute(AdventurePlay play, Input input) {
            return LookParser.inventory(play, input);
        }
    }
}
