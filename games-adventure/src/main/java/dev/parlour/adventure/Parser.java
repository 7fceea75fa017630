package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Nouns;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a line that starts with no verb into the command that is meant, in the light of what was said before. It leaves
 * other first words alone, since an add-on may own them.
 */
final class Parser {
    private static final Pattern WHAT_IS = Pattern.compile("(?i)(?:what|who)(?: is| are|['\u2019]s) (.+)");

    private Parser() {}

    /** Replaces {@code again}, a list of directions, an answer to a question, a magic word on its own, and idioms. */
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
        boolean startsWithDirection = Chains.split(typed).stream()
                .limit(1)
                .anyMatch(first -> Direction.parse(first).isPresent());
        if (startsWithDirection || Bearings.route(typed).size() > 1) {
            return "go " + typed;
        }
        boolean isAwaited =
                journey.gates().wordsToSay().stream().map(Nouns::words).anyMatch(Nouns.words(typed)::equals);
        return answer(journey, typed)
                .orElseGet(() -> isAwaited || typed.startsWith("\"") ? "say " + typed : idiom(journey, typed));
    }

    private static Optional<String> answer(Journey journey, String typed) {
        return journey.talk().asked.isEmpty() ? Optional.empty() : new Scope(journey).answer(typed);
    }

    private static String idiom(Journey journey, String typed) {
        Matcher whatIs = WHAT_IS.matcher(typed);
        if (whatIs.matches()) {
            return "examine " + whatIs.group(1);
        }
        String[] address = typed.split(", ?", 2);
        if (address.length == 2 && !new Scope(journey).thingsCalled(address[0]).isEmpty()) {
            return "tell " + address[0] + " that " + address[1];
        }
        return switch (typed.toLowerCase(Locale.ROOT)) {
            case "where am i" -> "look";
            case "take inventory" -> "inventory";
            default -> typed.replaceFirst("(?i)^restore\\b", "load");
        };
    }
}
