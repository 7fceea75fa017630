package dev.parlour.adventure.internal.world;

import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An action that a world defines. A text or id that the world file omits is empty.
 *
 * @param verbs in lower case, the main one first; one may have several words
 * @param target the id of the scenery that must be here, or of the object that must be carried
 * @param at the id of the location where it can be done
 * @param needs the ids of the objects that must be carried, among them all that it spends
 * @param after the ids of the actions that must have been done
 * @param before the ids of the actions that must not have been done
 * @param word one of its verbs that must have been learnt, because a thing teaches it
 * @param spends the ids of the objects that it removes for good
 * @param gives the ids of the objects that it hands over, unless they are carried or spent
 * @param leads the id of the location that it takes the player to, whatever its lock
 */
public record Action(
        String id,
        List<String> verbs,
        String target,
        String at,
        List<String> needs,
        List<String> after,
        List<String> before,
        String word,
        List<String> spends,
        List<String> gives,
        String leads,
        boolean repeat,
        String text,
        String blocked) {
    private static final List<String> HANDING_OVER = List.of("give", "offer", "show");

    /** Returns whether it is done by its verb alone, with no thing to name. */
    public boolean isBareVerb() {
        return target.isEmpty() && needs.isEmpty();
    }

    /** Returns the ids of the things that its wording names: the target, and then one other object that it needs. */
    public List<String> named() {
        return Stream.concat(
                        Stream.of(target).filter(id -> !id.isEmpty()),
                        needs.stream().filter(id -> !id.equals(target)).limit(1))
                .toList();
    }

    /**
     * Returns the command that a player would type, given a name for each thing's id. A verb may suit the tool or the
     * target ("open umbrella", "open chest"), so two things are joined by "use" unless that could match another action.
     */
    public String wording(UnaryOperator<String> nameOf, Collection<Action> actions) {
        String verb = verbs.get(0);
        List<String> names = named().stream().map(nameOf).toList();
        if (names.size() == 2 && HANDING_OVER.contains(verb)) {
            return verb + " " + names.get(1) + " to " + names.get(0);
        }
        return names.size() == 2 && actions.stream().noneMatch(other -> !other.equals(this) && other.involves(named()))
                ? "use " + names.get(1) + " on " + names.get(0)
                : (verb + " " + String.join(" with ", names)).strip();
    }

    /** Returns whether each of these ids is its target or an object that it needs. */
    public boolean involves(List<String> things) {
        return things.stream().allMatch(thing -> thing.equals(target) || needs.contains(thing));
    }
}
