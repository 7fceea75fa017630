package dev.parlour.adventure;

import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.core.Reply;
import java.util.List;

/** Nudges towards the next thing to gain, and when asked again gives the next move. */
final class Hints {
    private Hints() {}

    static Reply give(Journey journey) {
        Plan plan = Plan.from(journey.maze(), journey.progress().position(), Plan.IN_PLAY);
        if (plan.moves().isEmpty()) {
            return Reply.told(
                    journey.atlas().goal().isEmpty()
                            ? "This world has no goal. Explore it as you like."
                            : plan.verdict() == Plan.Verdict.CANNOT_WIN
                                    ? "The goal can't be reached from here. Undo some moves, or restart."
                                    : "This world is too tangled for a hint from here.");
        }
        boolean wasNudged = journey.talk().nudged;
        journey.talk().nudged = true;
        return Reply.noted(
                wasNudged
                        ? step(journey, plan.moves().get(0))
                        : nudge(journey, plan.moves()) + " Ask again for the next step.");
    }

    /** Names no place that the player has not seen. */
    private static String nudge(Journey journey, List<Plan.Move> moves) {
        Atlas atlas = journey.atlas();
        String known = journey.location();
        boolean goesBeyond = false;
        Plan.Move aim = moves.get(0);
        for (Plan.Move move : moves) {
            aim = move;
            goesBeyond |= !journey.progress().visited().contains(move.location());
            known = goesBeyond ? known : move.location();
            if (move.gains()) {
                break;
            }
        }
        String place = known.equals(journey.location())
                ? "here"
                : atlas.location(known).name();
        if (goesBeyond) {
            return "There is more to find along a way that you have not taken from " + place + ".";
        }
        String at = known.equals(journey.location()) ? "here" : "at " + place;
        return aim.command().startsWith("say ")
                ? "A word that you have learnt would be welcome " + at + "."
                : "Something " + (atlas.objects().containsKey(subject(aim)) ? "that you carry" : at)
                        + " deserves a closer look.";
    }

    private static String step(Journey journey, Plan.Move move) {
        if (move.command().startsWith("examine ")) {
            return "Examine " + Narration.the(journey.thing(subject(move)).name()) + ".";
        }
        return move.command().startsWith("say ") ? "Say " + subject(move) + "." : "Go " + move.command() + ".";
    }

    private static String subject(Plan.Move move) {
        return move.command().replaceFirst("^(examine " + Nouns.EXACTLY + "?|say )", "");
    }
}
