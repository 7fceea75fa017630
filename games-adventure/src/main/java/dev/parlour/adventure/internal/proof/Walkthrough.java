package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes moves as commands that can be typed as they stand. */
final class Walkthrough {
    /** A verb that starts with one of these may be read as another command. */
    private static final Set<String> OTHER_COMMANDS = Set.of(
            "go",
            "look",
            "l",
            "examine",
            "x",
            "say",
            "ask",
            "do",
            "inventory",
            "i",
            "inv",
            "map",
            "exits",
            "hint",
            "hints",
            "back",
            "again",
            "g",
            "please");

    private static final Pattern SPLITS_A_NAME = Pattern.compile("(?i)\\b(on|with|to|in|into|and|then)\\b|\\.");

    private final WorldDefinition world;

    Walkthrough(WorldDefinition world) {
        this.world = world;
    }

    String commands(List<Plan.Step> steps) {
        return steps.stream().map(this::command).collect(Collectors.joining(", "));
    }

    private String command(Plan.Step step) {
        String subject = step.move().subject();
        return switch (step.move().kind()) {
            case GO -> subject;
            case SAY -> "say " + subject;
            case EXAMINE -> "examine " + noun(subject, step.from());
            case DO -> command(world.action(subject), step.from());
        };
    }

    private String command(Action action, String location) {
        String verb = action.verbs().get(0);
        String firstWord = verb.split(" ", -1)[0];
        boolean isAmbiguous = OTHER_COMMANDS.contains(firstWord)
                || Direction.parse(firstWord).isPresent()
                || (verb.equals("use") && action.isBareVerb())
                || world.actions().values().stream()
                        .anyMatch(other -> !other.equals(action) && mayMean(verb, action.named(), other, location));
        return isAmbiguous
                ? "do " + Nouns.ID_PREFIX + action.id()
                : action.wording(
                        id -> {
                            String noun = noun(id, location);
                            return SPLITS_A_NAME.matcher(noun).find() ? Nouns.ID_PREFIX + id : noun;
                        },
                        world.actions().values());
    }

    private static boolean mayMean(String verb, List<String> named, Action other, String location) {
        return (verb.equals("use") || other.verbs().contains(verb))
                && (other.at().isEmpty() || other.at().equals(location))
                && other.involves(named);
    }

    /** A thing gets a noun that fits nothing else that may be in sight. */
    private String noun(String thing, String location) {
        List<Thing> inSight = new ArrayList<>(world.objects().values());
        inSight.addAll(world.location(location).scenery());
        return Nouns.unambiguousName(world.thing(thing), inSight);
    }
}
