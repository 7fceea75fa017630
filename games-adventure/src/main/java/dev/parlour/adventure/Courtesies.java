package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;
import java.util.stream.Stream;

/** Verbs that players of other adventures try. This one does those things by itself, and they say so. */
final class Courtesies {
    private Courtesies() {}

    /** Explains that objects are picked up. */
    public static final class Take extends Verb<Journey> {
        public Take() {
            super(
                    Journey.class,
                    Usage.of("take", "No need: you pick up what you find.").withAliases("get", "pick", "grab"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            if (input.name().equals("get") && Bearings.direction(input.rest()).isPresent()) {
                return Bearings.go(journey, input);
            }
            String noun = Nouns.bare(input.rest()).replaceFirst("(?i) up$", "");
            if (noun.matches("(?i)|all|everything|inventory")) {
                return Reply.told("You pick up everything worth having as you arrive. Type inventory to see it.");
            }
            return new Scope(journey)
                    .withThing(
                            "take",
                            noun,
                            thing -> Reply.told(
                                    journey.progress().carried().contains(thing.id())
                                            ? "You have " + Narration.the(thing.name())
                                                    + " already: you pick things up as you arrive."
                                            : "That stays where it is, but you can examine it."));
        }
    }

    /** Explains that nothing is put down. */
    public static final class Drop extends Verb<Journey> {
        public Drop() {
            super(
                    Journey.class,
                    Usage.of("drop", "No need: you keep everything.")
                            .withAliases("put", "give", "show", "offer", "insert", "throw", "remove"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return withLocks(journey, "You keep all that you find, and whatever needs it will know that you have it.");
        }
    }

    /** Tells how the locks here stand. */
    public static final class Use extends Verb<Journey> {
        public Use() {
            super(
                    Journey.class,
                    Usage.of("use", "No need: what you carry opens locks by itself.")
                            .withAliases(
                                    "open", "close", "lock", "unlock", "light", "switch", "wear", "dig", "cut", "tie",
                                    "fill", "burn"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            List<String> locks = Looks.locks(journey);
            List<Thing> meant = new Scope(journey).thingsCalled(Nouns.bare(input.rest()));
            boolean looksInside = input.name().equals("open")
                    && meant.stream().anyMatch(thing -> locks.isEmpty() || journey.hasSecret(thing));
            if (looksInside) {
                return Looks.examine(journey, input);
            }
            String use = "There is no need: what you carry is used by itself when you walk where it is wanted.";
            return locks.isEmpty() ? Reply.told(use + " Nothing here is locked.") : withLocks(journey, use);
        }
    }

    /** Whatever a push, a pull or a sniff would find, a close look finds. */
    public static final class Handle extends Verb<Journey> {
        public Handle() {
            super(
                    Journey.class,
                    Usage.of("push", "The same as examine.")
                            .withAliases(
                                    "pull", "move", "lift", "turn", "press", "touch", "rub", "knock", "listen", "smell",
                                    "taste"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return switch (input.name()) {
                case "move" ->
                    Bearings.direction(input.rest()).isPresent()
                            ? Bearings.go(journey, input)
                            : Looks.examine(journey, input);
                case "listen", "smell" -> Looks.look(journey, input);
                default -> Looks.examine(journey, input);
            };
        }
    }

    /** People are scenery, and say their piece when examined. */
    public static final class Address extends Verb<Journey> {
        public Address() {
            super(
                    Journey.class,
                    Usage.of("talk", "Examine someone, or say a word to them.")
                            .withAliases("ask", "tell", "greet", "wake"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            if (Secrets.wordIn(journey.gates().wordsToSay(), input.rest()).isPresent()) {
                return Secrets.say(journey, input.rest());
            }
            String listener = Nouns.bare(input.rest()).replaceFirst("(?i) ((about|for|that) .*|up$)", "");
            return new Scope(journey).withThing("talk to", listener, thing -> Secrets.examine(journey, thing));
        }
    }

    /** Explains that neither force nor daring gets past a lock. */
    public static final class Strive extends Verb<Journey> {
        public Strive() {
            super(
                    Journey.class,
                    Usage.of("jump", "No use: look closely, and go on exploring.")
                            .withAliases("swim", "hide", "wave", "kiss", "hit", "kick", "break", "attack", "kill"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return input.name().matches("jump|swim")
                            && Bearings.direction(input.rest()).isPresent()
                    ? Bearings.go(journey, input)
                    : Reply.told("That would get you no further. Explore, look closely, or type hint.");
        }
    }

    /** Explains that there is no clock and no hunger. */
    public static final class Wait extends Verb<Journey> {
        public Wait() {
            super(
                    Journey.class,
                    Usage.of("wait", "No need: time and hunger don't matter.")
                            .withAliases("z", "sleep", "sit", "stand", "eat", "drink"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Reply.told("There is no need. Nothing in this story depends on time, rest, food or drink.");
        }
    }

    private static Reply withLocks(Journey journey, String answer) {
        return Reply.of(
                Reply.Kind.TOLD,
                Stream.concat(Stream.of(answer), Looks.locks(journey).stream()).toList());
    }
}
