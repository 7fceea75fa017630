package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides which actions a command matches, and whether they can be done. A failed attempt counts as a move. */
public record ActionRules(AdventurePlay play) {
    /** The verb that matches any action, provided that the player also names an object that the action needs. */
    public static final String ANY_VERB = "use";

    /** Returns the verbs of all the world's actions. */
    public List<String> verbs() {
        return play.world().actions().values().stream()
                .flatMap(action -> action.verbs().stream())
                .distinct()
                .toList();
    }

    /** Returns the verbs of the actions that name no thing, such as magic words. */
    public List<String> bareVerbs() {
        return play.world().actions().values().stream()
                .filter(Action::isBareVerb)
                .flatMap(action -> action.verbs().stream())
                .toList();
    }

    /** Returns the actions of this place that a verb and some things in reach, in any order, could mean. */
    public List<Action> meantBy(String verb, List<Thing> things) {
        List<String> named = things.stream().map(Thing::id).toList();
        return play.world().actions().values().stream()
                .filter(action -> isHere(action) && isKnown(action))
                .filter(action -> action.involves(named))
                .filter(action -> (action.verbs().contains(verb) && !verb.equals(ANY_VERB))
                        ? action.target().isEmpty() || !named.isEmpty()
                        : verb.equals(ANY_VERB)
                                && !named.isEmpty()
                                && (action.target().isEmpty() || named.contains(action.target())))
                .toList();
    }

    /** Performs the matching action, asks which if several are possible, or explains why none is. */
    public Reply attempt(String verb, List<Thing> things) {
        List<Action> meant = meantBy(verb, things);
        List<Action> possible = meant.stream()
                .filter(action -> canDo(action) && (!verb.equals(ANY_VERB) || namesWhatItNeeds(action, things)))
                .toList();
        if (possible.size() > 1) {
            return new Submenus(play).openWhich(possible);
        }
        return possible.isEmpty() ? wrongTry(whyNot(meant, things)) : play.perform(possible.get(0));
    }

    /** Does exactly this action, as a menu or a walkthrough names it. */
    public Reply attempt(Action action) {
        return canDo(action) ? play.perform(action) : Reply.refused("That can't be done now.");
    }

    /** Counts a move that changes nothing else. */
    public Reply wrongTry(String reply) {
        play.progress().countMove();
        return Reply.changed(reply);
    }

    public boolean canDo(Action action) {
        Set<String> done = play.progress().done();
        return isHere(action)
                && isKnown(action)
                && !isUsedUp(action)
                && play.progress().carried().containsAll(action.needs())
                && done.containsAll(action.after())
                && action.before().stream().noneMatch(done::contains);
    }

    private boolean isHere(Action action) {
        return (action.at().isEmpty() || action.at().equals(play.location()))
                && (action.target().isEmpty()
                        || play.thingsInReach().stream()
                                .anyMatch(thing -> thing.id().equals(action.target())));
    }

    private boolean isKnown(Action action) {
        return action.word().isEmpty() || play.exitRules().wordsLearnt().contains(action.word());
    }

    /** Returns whether an unfinished action in this location involves these things. */
    public boolean isOfUse(List<Thing> things) {
        return meantBy(ANY_VERB, things).stream().anyMatch(action -> !isUsedUp(action));
    }

    public boolean isUsedUp(Action action) {
        return !action.repeat() && play.progress().done().contains(action.id());
    }

    private static boolean namesWhatItNeeds(Action action, List<Thing> things) {
        List<String> tools = action.needs().stream()
                .filter(id -> !id.equals(action.target()))
                .toList();
        return tools.isEmpty() || things.stream().map(Thing::id).anyMatch(tools::contains);
    }

    /** Returns the reason that none of the matching actions can be done. */
    public String whyNot(List<Action> meant, List<Thing> things) {
        Optional<Action> open =
                meant.stream().filter(action -> !isUsedUp(action)).findFirst();
        if (open.isPresent()) {
            return open.get().blocked().isEmpty()
                    ? "That seems the right idea, but something is missing."
                    : open.get().blocked();
        }
        if (!meant.isEmpty()) {
            return "You have done that already.";
        }
        return nothingComesOf(things);
    }

    /** Returns the reply to an attempt with things that no action involves. */
    public String nothingComesOf(List<Thing> things) {
        List<String> names =
                things.stream().map(thing -> Narration.withArticle(thing)).toList();
        if (names.size() < 2) {
            return names.isEmpty() ? "Nothing happens." : "You try " + names.get(0) + ", but nothing comes of it.";
        }
        return things.stream().anyMatch(thing -> !thing.topics().isEmpty())
                ? "That is not wanted, so you keep it."
                : "You try " + names.get(0) + " on " + names.get(1) + ", but nothing comes of it.";
    }
}
