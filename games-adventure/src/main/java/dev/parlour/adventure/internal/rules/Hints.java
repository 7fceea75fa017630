package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.proof.Plan.Move;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Locale;

/** Nudges towards the next thing to gain, and when asked again gives the next move. */
public final class Hints {
    private Hints() {}

    public static Reply give(AdventurePlay play) {
        Plan plan = Plan.from(play.graph(), play.progress().position());
        if (plan.steps().isEmpty()) {
            return Reply.told(whyNoHint(play, plan));
        }
        boolean wasNudged = play.memory().nudged;
        play.memory().nudged = true;
        return Reply.noted(
                wasNudged
                        ? instruction(play, plan.steps().get(0).move())
                        : nudge(play, plan.steps()) + " Ask again for the next step.");
    }

    private static String whyNoHint(AdventurePlay play, Plan plan) {
        if (play.world().goal().isEmpty()) {
            return "This world has no goal. Explore it as you like.";
        }
        if (plan.verdict() != Plan.Verdict.CANNOT_WIN) {
            return "This world is too complex to find a hint from here.";
        }
        return Plan.fromStart(play.graph()).verdict() == Plan.Verdict.CANNOT_WIN
                ? "This world can't be won, even from the start. Its author can learn why from parlour check."
                : "The goal can't be reached from here. Undo some moves, or restart.";
    }

    /** Names no place that the player has not seen. */
    private static String nudge(AdventurePlay play, List<Plan.Step> steps) {
        WorldDefinition world = play.world();
        String known = play.location();
        for (Plan.Step step : steps) {
            boolean isHere = known.equals(play.location());
            String place = isHere ? "here" : world.location(known).name();
            String at = isHere ? "here" : "at " + place;
            Move move = step.move();
            if (move.kind() == Move.Kind.SAY) {
                return "A word that you have learnt would be welcome " + at + ".";
            }
            if (move.kind() == Move.Kind.DO) {
                return nudge(world.action(move.subject()), at);
            }
            if (move.kind() == Move.Kind.EXAMINE) {
                return "Something " + (world.objects().containsKey(move.subject()) ? "that you carry" : at)
                        + " deserves a closer look.";
            }
            if (!play.progress().visited().contains(step.location())) {
                return step.exit().filter(play.exitRules()::hasLock).isPresent()
                        ? "You now have all that it takes to get through a locked way from " + place + "."
                        : "There is more to find along a way that you have not taken from " + place + ".";
            }
            known = step.location();
        }
        return "You have been everywhere that you need to go.";
    }

    private static String nudge(Action action, String at) {
        if (!action.word().isEmpty()) {
            return "A word that you have learnt would be welcome " + at + ".";
        }
        return action.needs().isEmpty()
                ? "There is something to be done " + at + "."
                : "Something that you carry would be of use " + at + ".";
    }

    private static String instruction(AdventurePlay play, Action action) {
        String line = action.word().isEmpty() ? new Submenus(play).wording(action) : "say " + action.word();
        return line.substring(0, 1).toUpperCase(Locale.ROOT) + line.substring(1) + ".";
    }

    private static String instruction(AdventurePlay play, Move move) {
        WorldDefinition world = play.world();
        return switch (move.kind()) {
            case GO -> "Go " + move.subject() + ".";
            case DO -> instruction(play, world.action(move.subject()));
            case SAY -> "Say " + move.subject() + ".";
            case EXAMINE -> "Examine " + Narration.withArticle(world.thing(move.subject())) + ".";
        };
    }
}
