package dev.parlour.adventure.internal.commands;

import dev.parlour.adventure.internal.parser.ActionParser;
import dev.parlour.adventure.internal.parser.LookParser;
import dev.parlour.adventure.internal.parser.MovementParser;
import dev.parlour.adventure.internal.parser.NounResolver;
import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.ExamineAndSay;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;
import java.util.stream.Stream;

/** Verbs that players of other adventures try. This one does those things by itself, and they say so. */
final class StockVerbs {
    private StockVerbs() {}

    public static final class Take extends AdventureCommand {
        public Take() {
            super(
                    Usage.of("take", "No need: you pick up what you find.").withAliases("get", "pick", "grab"),
                    Take::execute);
        }

        private static Reply execute(AdventurePlay play, Input input) {
            if (input.name().equals("get") && namesDirection(input)) {
                return MovementParser.go(play, input);
            }
            String noun = Nouns.withoutPreposition(input.rest()).replaceFirst("(?i) up$", "");
            if (noun.matches("(?i)|all|everything|inventory")) {
                return Reply.told("You pick up everything worth having as you arrive. Type inventory to see it.");
            }
            return new NounResolver(play).withThing("take", noun, thing -> Reply.told(whyNot(play, thing)));
        }

        private static String whyNot(AdventurePlay play, Thing thing) {
            return play.progress().carried().contains(thing.id())
                    ? "You have " + Narration.withArticle(thing.name()) + " already: you pick things up as you arrive."
                    : "That stays where it is, but you can examine it.";
        }
    }

    public static final class Drop extends AdventureCommand {
        public Drop() {
            super(
                    Usage.of("drop", "No need: you keep everything.")
                            .withAliases("put", "give", "show", "offer", "insert", "throw", "remove"),
                    Drop::execute);
        }

        private static Reply execute(AdventurePlay play, Input input) {
            return withLocks(play, "You keep all that you find, and whatever needs it will know that you have it.");
        }
    }

    public static final class Use extends AdventureCommand {
        public Use() {
            super(
                    Usage.of("use", "No need: what you carry opens locks by itself.")
                            .withAliases(
                                    "open", "close", "lock", "unlock", "light", "switch", "wear", "dig", "cut", "tie",
                                    "fill", "burn"),
                    Use::execute);
        }

        private static Reply execute(AdventurePlay play, Input input) {
            if (input.name().equals(ActionRules.ANY_VERB)) {
                return ActionParser.perform(play, input);
            }
            List<String> locks = LookParser.describeLocks(play);
            List<Thing> meant = new NounResolver(play).thingsCalled(Nouns.withoutPreposition(input.rest()));
            boolean looksInside = input.name().equals("open")
                    && meant.stream().anyMatch(thing -> locks.isEmpty() || play.hasSecret(thing));
            if (looksInside) {
                return LookParser.examine(play, input);
            }
            String use = "There is no need: what you carry is used by itself when you walk where it is wanted.";
            return locks.isEmpty() ? Reply.told(use + " Nothing here is locked.") : withLocks(play, use);
        }
    }

    /** Whatever a push, a pull or a sniff would find, a close look finds. */
    public static final class Push extends AdventureCommand {
        public Push() {
            super(
                    Usage.of("push", "The same as examine.")
                            .withAliases(
                                    "pull", "move", "lift", "turn", "press", "touch", "rub", "knock", "listen", "smell",
                                    "taste"),
                    Push::execute);
        }

        private static Reply execute(AdventurePlay play, Input input) {
            if (input.name().equals("move") && namesDirection(input)) {
                return MovementParser.go(play, input);
            }
            return input.name().matches("listen|smell")
                    ? LookParser.look(play, input)
                    : LookParser.examine(play, input);
        }
    }

    /** People are scenery, and say their piece when examined. */
    public static final class TalkTo extends AdventureCommand {
        public TalkTo() {
            super(
                    Usage.of("talk", "Examine someone, or say a word to them.")
                            .withAliases("ask", "tell", "greet", "wake"),
                    TalkTo::execute);
        }

        private static Reply execute(AdventurePlay play, Input input) {
            if (ExamineAndSay.wordIn(play.exitRules().wordsToSay(), input.rest())
                    .isPresent()) {
                return ExamineAndSay.say(play, input.rest());
            }
            String listener = Nouns.withoutPreposition(input.rest()).replaceFirst("(?i) ((about|for|that) .*|up$)", "");
            return new NounResolver(play)
                    .withThing(
                            "talk to",
                            listener,
                            thing -> thing.topics().isEmpty()
                                    ? ExamineAndSay.examine(play, thing)
                                    : ExamineAndSay.ask(
                                            play, thing, input.rest().replaceFirst("(?i)^.*?( about|$)", "")));
        }
    }

    public static final class Jump extends AdventureCommand {
        public Jump() {
            super(
                    Usage.of("jump", "No use: look closely, and go on exploring.")
                            .withAliases("swim", "hide", "wave", "kiss", "hit", "kick", "break", "attack", "kill"),
                    Jump::execute);
        }

        private static Reply execute(AdventurePlay play, Input input) {
            return input.name().matches("jump|swim") && namesDirection(input)
                    ? MovementParser.go(play, input)
                    : Reply.told("That would get you no further. Explore, look closely, or type hint.");
        }
    }

    public static final class Wait extends AdventureCommand {
        public Wait() {
            super(
                    Usage.of("wait", "No need: time and hunger don't matter.")
                            .withAliases("z", "sleep", "sit", "stand", "eat", "drink"),
                    Wait::execute);
        }

        private static Reply execute(AdventurePlay play, Input input) {
            return Reply.told("There is no need. Nothing in this story depends on time, rest, food or drink.");
        }
    }

    private static boolean namesDirection(Input input) {
        return MovementParser.direction(input.rest()).isPresent();
    }

    private static Reply withLocks(AdventurePlay play, String answer) {
        Stream<String> locks = LookParser.describeLocks(play).stream();
        return Reply.of(Reply.Kind.TOLD, Stream.concat(Stream.of(answer), locks).toList());
    }
}
