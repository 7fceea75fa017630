package dev.parlour.adventure;

import dev.parlour.adventure.internal.proof.Deed;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.core.Reply;
import java.util.List;

/** Nudges towards the next thing to gain, and when asked again gives the next move. */
final class Hints {
    private Hints() {}

    static Reply give(Journey journey) {
        Plan plan = Plan.from(journey.maze(), journey.progress().position());
        if (plan.moves().isEmpty()) {
            return Reply.told(whyNone(journey.atlas(), plan));
        }
        boolean wasNudged = journey.talk().nudged;
        journey.talk().nudged = true;
        return Reply.noted(
                wasNudged
                        ? step(journey.atlas(), plan.moves().get(0).deed())
                        : nudge(journey, plan.moves()) + " Ask again for the next step.");
    }

    private static String whyNone(Atlas atlas, Plan plan) {
        if (atlas.goal().isEmpty()) {
            return "This world has no goal. Explore it as you like.";
        }
        return plan.verdict() == Plan.Verdict.CANNOT_WIN
                ? "The goal can't be reached from here. Undo some moves, or restart."
                : "This world is too tangled for a hint from here.";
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
        return aim.deed().kind() == Deed.Kind.SAY
                ? "A word that you have learnt would be welcome " + at + "."
                : "Something " + (atlas.objects().containsKey(aim.deed().subject()) ? "that you carry" : at)
                        + " deserves a closer look.";
    }

    private static String step(Atlas atlas, Deed deed) {
        return switch (deed.kind()) {
            case GO -> "Go " + deed.subject() + ".";
            case SAY -> "Say " + deed.subject() + ".";
            case EXAMINE ->
                "Examine " + Narration.the(atlas.thing(deed.subject()).name()) + ".";
        };
    }
}
