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

/** Handles looking at a thing, a direction, a door, the location or the player. */
public final class LookParser {
    private static final String DOORS = "door doorway gate lock exit way";

    private LookParser() {}

    public static Reply inventory(AdventurePlay play, Input input) {
        if (!input.arguments().isEmpty()) {
            return Reply.refused(Narration.takesNoArguments(input));
        }
        List<String> carried = play.inventory();
        List<String> lines = new ArrayList<>();
        lines.add(carried.isEmpty() ? "You are carrying nothing." : "You are carrying:");
        carried.forEach(id -> lines.add(Narration.described(play.nameOf(id), play.descriptionOf(id))));
        return Reply.of(Reply.Kind.TOLD, lines);
    }

    static Reply look(AdventurePlay play, Sentence sentence) {
        return sentence.rest().matches("(?i)|a?round|about|here")
                ? Reply.of(Reply.Kind.TOLD, play.look())
                : examine(play, sentence);
    }

    /** Examines each thing of "the key, the rug and the lamp", but only the rug of "the rug with the lamp". */
    static Reply examine(AdventurePlay play, Sentence sentence) {
        Questions questions = new Questions(play);
        List<Phrase> direct = sentence.direct();
        Optional<Direction> direction = MovementParser.direction(sentence.rest())
                .or(() -> sentence.line().matches("(?i)look in(side)?") ? Optional.of(Direction.IN) : Optional.empty());
        if (direction.isPresent() && sentence.things().isEmpty()) {
            return lookTowards(play, direction.get());
        }
        if (direct.isEmpty() || direct.get(0).isAll()) {
            return questions.what("examine");
        }
        if (direct.size() == 1 && !direct.get(0).isThing()) {
            return lookAtNonThing(play, direct.get(0))
                    .or(() -> sentence.phrases().stream()
                            // "Look up Isbet in the register" is a look at the register.
                            .filter(book -> sentence.line().matches("(?i)(look up|read about) .*")
                                    && book.isThing()
                                    && !book.isAmbiguous())
                            .findFirst()
                            .map(book -> examine(play, book.thing())))
                    .orElseGet(() -> questions.notFound(sentence, direct.get(0)));
        }
        return questions.aboutUnclear(sentence, direct).orElseGet(() -> {
            List<String> story = new ArrayList<>();
            long before = play.moves();
            direct.forEach(phrase -> story.addAll(examine(play, phrase.thing()).messages()));
            return Reply.of(play.moves() > before ? Reply.Kind.CHANGED : Reply.Kind.NOTED, story);
        });
    }

    static Reply examine(AdventurePlay play, Thing thing) {
        play.memory().mention(thing);
        return ExamineAndSay.examine(play, thing);
    }

    /** Describes the state of each lock in this location. */
    static List<String> describeLocks(AdventurePlay play) {
        return play.visibleExits().stream()
                .filter(play.exitRules()::hasLock)
                .map(exit -> play.exitRules()
                        .blockedMessage(exit)
                        .orElse("The way " + exit.direction().word() + " is open to you: just go."))
                .toList();
    }

    static boolean isDoor(String noun) {
        return Nouns.occursIn(noun, DOORS);
    }

    static boolean isPlayer(String noun) {
        return noun.matches("(?i)me|myself|self");
    }

    private static Optional<Reply> lookAtNonThing(AdventurePlay play, Phrase phrase) {
        String noun = phrase.text();
        if (phrase.direction().isPresent()) {
            return phrase.direction().map(way -> lookTowards(play, way));
        }
        if (isPlayer(noun)) {
            return Optional.of(
                    Reply.told("You are much as you were when you set out. Type inventory for what you carry."));
        }
        if (Nouns.occursIn(noun, play.here().name() + " room place here around")) {
            return Optional.of(Reply.of(Reply.Kind.TOLD, play.look()));
        }
        if (isDoor(noun)) {
            List<String> locks = describeLocks(play);
            return Optional.of(
                    Reply.told(locks.isEmpty() ? Narration.describeExits(play.exits()) : String.join(" ", locks)));
        }
        return new NounResolver(play).ownerOfDetail(noun).map(owner -> examine(play, owner));
    }

    private static Reply lookTowards(AdventurePlay play, Direction direction) {
        return Reply.told(play.exitRules()
                .exit(direction)
                .map(exit -> lookThrough(play, exit))
                .orElse(Narration.noExit(direction, play.exits())));
    }

    private static String lookThrough(AdventurePlay play, Exit exit) {
        String beyond = play.progress().visited().contains(exit.to())
                ? "That way leads to " + play.world().location(exit.to()).name() + "."
                : "The way " + exit.direction().word() + " is open, and you have not been there.";
        return play.exitRules().blockedMessage(exit).orElse(beyond);
    }
}
