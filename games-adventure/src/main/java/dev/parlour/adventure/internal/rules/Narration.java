package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Named;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The engine's own messages, which must suit any world. */
public final class Narration {
    /** Matches a name that already has a determiner: "a coin", "some rope", "Ada's hat". */
    private static final Pattern HAS_DETERMINER = Pattern.compile("(?i:the|an?|some|your) |\\p{Lu}\\S*['\u2019]s ");

    public static final String STRANDED =
            "There is no way back, and the goal can no longer be reached from here. Type undo.";

    private Narration() {}

    /** Drops the texts that a world left out. */
    static List<String> paragraphs(List<String> texts) {
        return texts.stream().filter(text -> !text.isEmpty()).toList();
    }

    static List<String> found(List<Thing> things, Function<Thing, String> descriptions) {
        String pronoun = things.size() == 1 ? "it" : "them";
        return gained(things, names -> "You find " + names + ", and pick " + pronoun + " up.", descriptions);
    }

    static List<String> received(List<Thing> things, Function<Thing, String> descriptions) {
        return gained(things, names -> "You now have " + names + ".", descriptions);
    }

    private static List<String> gained(
            List<Thing> things, UnaryOperator<String> sentence, Function<Thing, String> descriptions) {
        if (things.isEmpty()) {
            return List.of();
        }
        List<String> story = new ArrayList<>(List.of(sentence.apply(listNames(things))));
        for (Thing thing : things) {
            if (!descriptions.apply(thing).isEmpty()) {
                story.add(described(thing.name(), descriptions.apply(thing)));
            }
        }
        return story;
    }

    public static String described(String name, String description) {
        return description.isEmpty() ? name : name + ": " + description;
    }

    static String noDirection(String typed, List<String> exits) {
        if (typed.isBlank()) {
            return "Go where? " + describeExits(exits);
        }
        return "\"" + typed + "\" is not a direction. "
                + Spelling.nearest(typed, Direction.words())
                        .map(word -> "Did you mean \"" + word + "\"?")
                        .orElse(describeExits(exits));
    }

    public static String noExit(Direction direction, List<String> exits) {
        return "There is no way " + direction.word() + " from here. " + describeExits(exits);
    }

    public static String takesNoArguments(Input input) {
        return "Type \"" + input.name() + "\" on its own, without \"" + input.rest() + "\".";
    }

    static String unlocked(List<Thing> keys) {
        return "You get through, thanks to " + listNames(keys) + ".";
    }

    static String congratulations(String title, long moves) {
        return "Congratulations! You have finished " + title + " in " + moves + (moves == 1 ? " move." : " moves.");
    }

    /** Compares the moves taken with the best plan, and claims no more for it than is known. */
    static String comparison(long moves, Plan best) {
        int fewest = best.steps().size();
        return switch (best.verdict()) {
            case SHORTEST ->
                moves <= fewest ? "Nobody could have done it in fewer." : "The fewest possible is " + fewest + ".";
            case WINS ->
                moves <= fewest
                        ? "No shorter way is known."
                        : "It can be done in " + fewest + ", and perhaps in fewer.";
            case CANNOT_WIN, UNKNOWN -> "";
        };
    }

    public static String withArticle(Named one) {
        return one instanceof Thing thing && thing.hasProperName() ? one.name() : withArticle(one.name());
    }

    public static String withArticle(String name) {
        return HAS_DETERMINER.matcher(name).lookingAt() ? name : "the " + name;
    }

    public static String describeExits(List<String> exits) {
        return exits.isEmpty()
                ? "There is no way out: undo your last move."
                : "You can go " + joinWith(exits, "or") + ".";
    }

    static String listNames(List<Thing> things) {
        return joinWith(things.stream().map(Narration::withArticle).toList(), "and");
    }

    public static String joinWith(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last == 0
                ? words.get(0)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }
}
