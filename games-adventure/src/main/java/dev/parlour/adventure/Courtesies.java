package dev.parlour.adventure;

import dev.parlour.adventure.Commands.Verb;
import dev.parlour.adventure.internal.world.Exit;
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
        Reply act(Journey journey, Input input) {
            String noun = Parser.noun(input).replaceFirst("(?i) up$", "");
            if (noun.matches("(?i)|all|everything|up")) {
                return Reply.told("You pick up everything worth having as you arrive. Type inventory to see it.");
            }
            return new Parser(journey)
                    .withThing(
                            "take",
                            noun,
                            id -> Reply.told(
                                    journey.inventory().contains(id)
                                            ? "You have "
                                                    + Narration.the(
                                                            journey.thing(id).name())
                                                    + " already: you pick things up as you arrive."
                                            : "That stays where it is, but you can examine it."));
        }
    }

    /** Explains that nothing is put down. */
    public static final class Drop extends Verb<Journey> {
        public Drop() {
            super(
                    Journey.class,
                    Usage.of("drop", "No need: you can carry everything.").withAliases("put", "give", "show"));
        }

        @Override
        Reply act(Journey journey, Input input) {
            return Reply.told(
                    "You keep all that you find. It is no burden, and whatever needs it will know that you have it.");
        }
    }

    /** Tells how the locks here stand. */
    public static final class Use extends Verb<Journey> {
        public Use() {
            super(
                    Journey.class,
                    Usage.of("use", "No need: locks open when you carry what they need.")
                            .withAliases("open", "unlock", "light", "wear"));
        }

        @Override
        Reply act(Journey journey, Input input) {
            List<String> locks = journey.gates().visible(journey.here()).stream()
                    .filter(exit -> journey.atlas().locksOn(exit).stream()
                            .anyMatch(lock ->
                                    lock.hidden().isEmpty() || !lock.needs().isEmpty()))
                    .map(exit -> standing(journey, exit))
                    .toList();
            boolean isThing = new Parser(journey).namesThing(Parser.noun(input));
            if (isThing && input.name().equals("open") && (locks.isEmpty() || holdsSecret(journey, input))) {
                return new Parser(journey).examine(input);
            }
            return Reply.told("What you carry is used by itself when you walk where it is needed. "
                    + (locks.isEmpty() ? "Nothing here is locked." : String.join(" ", locks))
                    + (isThing ? " To look closer, examine it." : ""));
        }

        private static boolean holdsSecret(Journey journey, Input input) {
            String noun = Parser.noun(input);
            return Nouns.matching(
                            noun.matches("(?i)it|them") ? Nouns.EXACTLY + journey.talk().it : noun,
                            journey.thingsInSight())
                    .stream()
                    .anyMatch(named -> journey.hasSecret(journey.thing(named.id())));
        }

        private static String standing(Journey journey, Exit exit) {
            return journey.gates()
                    .obstacle(exit)
                    .orElse("The way " + exit.direction().word() + " is open to you: just go.");
        }
    }

    /** Whatever a push or a pull would find, a close look finds. */
    public static final class Handle extends Verb<Journey> {
        public Handle() {
            super(Journey.class, Usage.of("push", "The same as examine.").withAliases("pull", "move", "lift", "touch"));
        }

        @Override
        Reply act(Journey journey, Input input) {
            return input.name().equals("move")
                            && Bearings.direction(input.rest()).isPresent()
                    ? journey.go(Bearings.bare(input.rest()))
                    : new Parser(journey).examine(input);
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
        Reply act(Journey journey, Input input) {
            if (Secrets.wordIn(journey.wordsToSay(), input.rest()).isPresent()) {
                return Secrets.say(journey, input.rest());
            }
            String listener = Parser.noun(input).replaceFirst("(?i) (about|for|that) .*", "");
            return new Parser(journey).withThing("talk to", listener, id -> Secrets.examine(journey, id));
        }
    }
}
