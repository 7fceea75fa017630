package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;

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
                    Usage.of("drop", "No need: you keep everything.").withAliases("put", "give", "show"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Reply.told("You keep all that you find, just as it is. It is no burden, and "
                    + "whatever needs it will know that you have it.");
        }
    }

    /** Tells how the locks here stand. */
    public static final class Use extends Verb<Journey> {
        public Use() {
            super(
                    Journey.class,
                    Usage.of("use", "No need: locks open when you carry what they need.")
                            .withAliases("open", "close", "unlock", "light", "wear"));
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
            return Reply.told("What you carry is used by itself when you walk where it is needed. "
                    + (locks.isEmpty() ? "Nothing here is locked." : String.join(" ", locks))
                    + (meant.isEmpty() ? "" : " To look closer, examine it."));
        }
    }

    /** Whatever a push, a pull or a sniff would find, a close look finds. */
    public static final class Handle extends Verb<Journey> {
        public Handle() {
            super(
                    Journey.class,
                    Usage.of("push", "The same as examine.")
                            .withAliases("pull", "move", "lift", "turn", "touch", "knock", "listen", "smell"));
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
                    Usage.of("talk", "Examine someone, or say a word to them.").withAliases("ask", "tell"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            if (Secrets.wordIn(journey.gates().wordsToSay(), input.rest()).isPresent()) {
                return Secrets.say(journey, input.rest());
            }
            String listener = Nouns.bare(input.rest()).replaceFirst("(?i) (about|for|that) .*", "");
            return new Scope(journey).withThing("talk to", listener, thing -> Secrets.examine(journey, thing));
        }
    }

    /** Explains that there is no clock and no hunger. */
    public static final class Wait extends Verb<Journey> {
        public Wait() {
            super(
                    Journey.class,
                    Usage.of("wait", "No need: time and hunger don't matter.")
                            .withAliases("z", "sleep", "eat", "drink"));
        }

        @Override
        Reply answer(Journey journey, Input input) {
            return Reply.told("There is no need. Nothing in this story depends on time, rest, food or drink.");
        }
    }
}
