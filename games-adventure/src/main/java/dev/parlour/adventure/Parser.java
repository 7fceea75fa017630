package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Nouns;
import java.util.Locale;
import java.util.Optional;

/** Turns a line that starts with no verb into the command that is meant, in the light of what was said before. */
final class Parser {
    private Parser() {}

    /** Replaces {@code again}, a list of directions, an answer to a question, and a magic word on its own. */
    static String rewrite(Journey journey, String line) {
        // An id may end in any character.
        String typed = line.contains(Nouns.EXACTLY) ? line : line.replaceFirst("(?<=\\p{L})[.!?]+$", "");
        String lower = typed.toLowerCase(Locale.ROOT);
        if (lower.matches("again|g") && !journey.talk().last.isEmpty()) {
            return journey.talk().last;
        }
        if (typed.matches("[0-9]+") || Direction.parse(typed).isPresent()) {
            return typed;
        }
        if (Bearings.route(typed).size() > 1) {
            return "go " + typed;
        }
        return answer(journey, typed).orElse(journey.gates().wordsToSay().contains(lower) ? "say " + typed : typed);
    }

    private static Optional<String> answer(Journey journey, String typed) {
        return journey.talk().asked.isEmpty() ? Optional.empty() : new Scope(journey).answer(typed);
    }
}
