package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.ExamineAndSay;
import dev.parlour.adventure.internal.rules.Narration;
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
public final class LookParser {
    private static final String DOORS = "door doorway gate lock exit way";
    private static final Pattern AND = Pattern.compile("(?i),? and |,");

    private LookParser() {}

    public static Reply look(AdventurePlay play, Input input) {
        return input.rest().matches("(?i)|a?round|about|here")
                ? Reply.of(Reply.Kind.TOLD, play.look())
                : examine(play, input);
    }

    public static Reply examine(AdventurePlay play, Input input) {
        NounResolver nouns = new NounResolver(play);
        String noun = Nouns.withoutPreposition(input.rest());
        if (nouns.thingsCalled(noun).isEmpty()) {
            Optional<Reply> other = lookAtNonThing(play, input.rest()).or(() -> examineEach(play, input.rest()));
            if (other.isPresent()) {
                return other.get();
            }
            if (noun.matches("(?i)all|everything|the|an?")) {
                noun = "";
            }
            Optional<Thing> owner = ownerOfDetail(play, noun);
            if (owner.isPresent()) {
                play.memory().mention(owner.get());
                return ExamineAndSay.examine(play, owner.get());
            }
        }
        return nouns.withThing("examine", noun, thing -> ExamineAndSay.examine(play, thing));
    }

    /** Tells how each lock here stands. */
    public static List<String> describeLocks(AdventurePlay play) {
        return play.visibleExits().stream()
                .filter(play.exitRules()::hasLock)
                .map(exit -> play.exitRules()
                        .blockedMessage(exit)
                        .orElse("The way " + exit.direction().word() + " is open to you: just go."))
                .toList();
    }

    /** Examines each of "the key, the rug and the lamp", if each is one thing. */
    private static Optional<Reply> examineEach(AdventurePlay play, String typed) {
        NounResolver nouns = new NounResolver(play);
        List<List<Thing>> meant = AND.splitAsStream(Nouns.withoutPreposition(typed))
                .map(nouns::thingsCalled)
                .toList();
        if (meant.size() < 2 || meant.stream().anyMatch(things -> things.size() != 1)) {
            return Optional.empty();
        }
        List<String> story = new ArrayList<>();
        long before = play.moves();
        for (List<Thing> one : meant) {
            play.memory().mention(one.get(0));
            story.addAll(ExamineAndSay.examine(play, one.get(0)).messages());
        }
        return Optional.of(Reply.of(play.moves() > before ? Reply.Kind.CHANGED : Reply.Kind.NOTED, story));
    }

    private static Optional<Reply> lookAtNonThing(AdventurePlay play, String typed) {
        String noun = Nouns.firstNoun(Nouns.withoutPreposition(typed));
        Optional<Direction> direction = MovementParser.direction(typed);
        if (direction.isPresent()) {
            return Optional.of(Reply.told(play.exitRules()
                    .exit(direction.get())
                    .map(exit -> lookThrough(play, exit))
                    .orElse(Narration.noExit(direction.get(), play.exits()))));
        }
        if (noun.matches("(?i)me|myself|self")) {
            return Optional.of(
                    Reply.told("You are much as you were when you set out. Type inventory for what you carry."));
        }
        if (Nouns.occursIn(noun, play.here().name() + " room place here around")) {
            return Optional.of(Reply.of(Reply.Kind.TOLD, play.look()));
        }
        if (Nouns.occursIn(noun, DOORS)) {
            List<String> locks = describeLocks(play);
            return Optional.of(
                    Reply.told(locks.isEmpty() ? Narration.describeExits(play.exits()) : String.join(" ", locks)));
        }
        return Optional.empty();
    }

    private static String lookThrough(AdventurePlay play, Exit exit) {
        String beyond = play.progress().visited().contains(exit.to())
                ? "That way leads to " + play.world().location(exit.to()).name() + "."
                : "The way " + exit.direction().word() + " is open, and you have not been there.";
        return play.exitRules().blockedMessage(exit).orElse(beyond);
    }

    /** A player who is told of "the small print" may ask for that, and means the form whose detail it is. */
    private static Optional<Thing> ownerOfDetail(AdventurePlay play, String noun) {
        if (!new NounResolver(play).mentions(noun)
                || Nouns.occursIn(noun, play.here().description())) {
            return Optional.empty();
        }
        List<Thing> owners = play.thingsInReach().stream()
                .filter(thing -> Nouns.occursIn(noun, thing.detail()))
                .toList();
        return owners.size() == 1 ? Optional.of(owners.get(0)) : Optional.empty();
    }
}
