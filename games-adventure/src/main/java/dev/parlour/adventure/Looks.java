package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Answers a look at a thing, or at whatever else players look at: a direction, a door, the place, themselves. */
final class Looks {
    private static final String DOORS = "door doorway gate lock exit way";
    private static final Pattern AND = Pattern.compile("(?i),? and |,");

    private Looks() {}

    static Reply look(Journey journey, Input input) {
        return input.rest().matches("(?i)|a?round|about|here")
                ? Reply.of(Reply.Kind.TOLD, journey.look())
                : examine(journey, input);
    }

    static Reply examine(Journey journey, Input input) {
        Scope scope = new Scope(journey);
        String noun = Nouns.bare(input.rest());
        if (scope.thingsCalled(noun).isEmpty()) {
            Optional<Reply> other = atNoThing(journey, input.rest()).or(() -> atEach(journey, input.rest()));
            if (other.isPresent()) {
                return other.get();
            }
            noun = noun.matches("(?i)all|everything|the|an?") ? "" : wholeOf(journey, noun);
        }
        return scope.withThing("examine", noun, thing -> Secrets.examine(journey, thing));
    }

    /** Tells how each lock here stands. */
    static List<String> locks(Journey journey) {
        return journey.gates().visible(journey.here()).stream()
                .filter(journey.gates()::isGuarded)
                .map(exit -> journey.gates()
                        .obstacle(exit)
                        .orElse("The way " + exit.direction().word() + " is open to you: just go."))
                .toList();
    }

    /** Examines each of "the key, the rug and the lamp", if each is one thing. */
    private static Optional<Reply> atEach(Journey journey, String typed) {
        Scope scope = new Scope(journey);
        List<List<Thing>> meant =
                AND.splitAsStream(Nouns.bare(typed)).map(scope::thingsCalled).toList();
        if (meant.size() < 2 || meant.stream().anyMatch(things -> things.size() != 1)) {
            return Optional.empty();
        }
        List<String> story = new ArrayList<>();
        long before = journey.moves();
        for (List<Thing> one : meant) {
            journey.talk().it = one.get(0).id();
            story.addAll(Secrets.examine(journey, one.get(0)).messages());
        }
        return Optional.of(Reply.of(journey.moves() > before ? Reply.Kind.CHANGED : Reply.Kind.NOTED, story));
    }

    private static Optional<Reply> atNoThing(Journey journey, String typed) {
        String noun = Nouns.first(Nouns.bare(typed));
        Optional<Direction> direction = Bearings.direction(typed);
        if (direction.isPresent()) {
            return Optional.of(Reply.told(journey.gates()
                    .exit(direction.get())
                    .map(exit -> along(journey, exit))
                    .orElse(Narration.noExit(direction.get(), journey.exits()))));
        }
        if (noun.matches("(?i)me|myself|self")) {
            return Optional.of(
                    Reply.told("You are much as you were when you set out. Type inventory for what you carry."));
        }
        if (Nouns.isIn(noun, journey.here().name() + " room place here around")) {
            return Optional.of(Reply.of(Reply.Kind.TOLD, journey.look()));
        }
        if (Nouns.isIn(noun, DOORS)) {
            List<String> locks = locks(journey);
            return Optional.of(
                    Reply.told(locks.isEmpty() ? Narration.waysOut(journey.exits()) : String.join(" ", locks)));
        }
        return Optional.empty();
    }

    private static String along(Journey journey, Exit exit) {
        return journey.gates()
                .obstacle(exit)
                .orElse(
                        journey.progress().visited().contains(exit.to())
                                ? "That way leads to "
                                        + journey.atlas().location(exit.to()).name() + "."
                                : "The way " + exit.direction().word() + " is open, and you have not been there.");
    }

    /** A player who is told of "the small print" may ask for that, and means the form whose detail it is. */
    private static String wholeOf(Journey journey, String noun) {
        Scope scope = new Scope(journey);
        List<Thing> wholes = scope.things().stream()
                .filter(thing -> Nouns.isIn(noun, thing.detail()))
                .toList();
        return wholes.size() == 1
                        && scope.mentions(noun)
                        && !Nouns.isIn(noun, journey.here().description())
                ? Nouns.EXACTLY + wholes.get(0).id()
                : noun;
    }
}
