package dev.parlour.adventure;

import dev.parlour.adventure.internal.proof.Deed;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Reply;
import java.util.List;

/** Nudges towards the next thing to gain, and when asked again gives the next move. */
final class Hints {
    private Hints() {}

    static Reply give(Journey journey) {
        Plan plan = Plan.from(journey.maze(), journey.progress().position());
        if (plan.moves().isEmpty()) {
            return Reply.told(whyNone(journey, plan));
        }
        boolean wasNudged = journey.talk().nudged;
        journey.talk().nudged = true;
        return Reply.noted(
                wasNudged
                        ? step(journey.atlas(), plan.moves().get(0).deed())
                        : nudge(journey, plan.moves()) + " Ask again for the next step.");
    }

    private static String whyNone(Journey journey, Plan plan) {
        if (journey.atlas().goal().isEmpty()) {
            return "This world has no goal. Explore it as you like.";
        }
        if (plan.verdict() != Plan.Verdict.CANNOT_WIN) {
            return "This world is too tangled for a hint from here.";
        }
        return Plan.fromTheStart(journey.maze()).verdict() == Plan.Verdict.CANNOT_WIN
                ? "This world can't be won, even from the start. Its author can learn why from parlour check."
                : "The goal can't be reached from here. Undo some moves, or restart.";
    }

    /** Names no place that the player has not seen. */
    private static String nudge(Journey journey, List<Plan.Move> moves) {
        Atlas atlas = journey.atlas();
        String known = journey.location();
        for (Plan.Move move : moves) {
            String place = known.equals(journey.location())
                    ? "here"
                    : atlas.location(known).name();
            String at = known.equals(journey.location()) ? "here" : "at " + place;
            Deed deed = move.deed();
            if (deed.kind() == Deed.Kind.SAY) {
                return "A word that you have learnt would be welcome " + at + ".";
            }
            if (deed.kind() == Deed.Kind.EXAMINE) {
                return "Something " + (atlas.objects().containsKey(deed.subject()) ? "that you carry" : at)
                        + " deserves a closer look.";
            }
            if (!journey.progress().visited().contains(move.location())) {
                boolean isGuarded = Direction.parse(deed.subject())
                        .flatMap(atlas.location(known)::exit)
                        .filter(journey.gates()::isGuarded)
                        .isPresent();
                return isGuarded
                        ? "You now have all that it takes to get through a locked way from " + place + "."
                        : "There is more to find along a way that you have not taken from " + place + ".";
            }
            known = move.location();
        }
        return "You have been everywhere that you need to go.";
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
