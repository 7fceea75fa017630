package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.Input;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a line that starts with no verb into the command that is meant, in the light of what was said before. It leaves
 * other first words alone, since an add-on may own them.
 */
public final class LineRewriter {
    private static final Pattern WHAT_IS = Pattern.compile("(?i)(?:what|who)(?: is| are|['\u2019]s) (.+)");
    private static final Pattern COMMAND_SEPARATOR = Pattern.compile("(?i)[.;] |,? (and )?then ");

    private LineRewriter() {}

    /** Returns the commands on a line, which is mostly one. */
    public static List<String> splitCommands(String line) {
        return COMMAND_SEPARATOR
                .splitAsStream(line)
                .filter(part -> !part.isBlank())
                .toList();
    }

    /** Replaces {@code again}, a list of directions, an answer to a question, a magic word on its own, and idioms. */
    public static String rewrite(AdventurePlay play, String line) {
        // An id may end in any character.
        String typed = line.contains(Nouns.ID_PREFIX) ? line : line.replaceFirst("(?<=\\p{L})[.!?]+$", "");
        String lower = typed.toLowerCase(Locale.ROOT);
        if (lower.matches("again|g") && !play.memory().lastLine().isEmpty()) {
            return play.memory().lastLine();
        }
        if (typed.matches("[0-9]+") || Direction.parse(typed).isPresent()) {
            return typed;
        }
        if (new ActionRules(play).verbs().contains(Input.of(typed).name())) {
            return "do " + typed;
        }
        boolean startsWithDirection = splitCommands(typed).stream()
                .limit(1)
                .anyMatch(first -> Direction.parse(first).isPresent());
        if (startsWithDirection || MovementParser.route(typed).size() > 1) {
            return "go " + typed;
        }
        boolean isAwaited =
                play.exitRules().wordsToSay().stream().map(Nouns::words).anyMatch(Nouns.words(typed)::equals);
        return new NounResolver(play)
                .completeQuestion(typed)
                .orElseGet(() -> isAwaited || typed.startsWith("\"") ? "say " + typed : rewriteIdiom(play, typed));
    }

    private static String rewriteIdiom(AdventurePlay play, String typed) {
        Matcher whatIs = WHAT_IS.matcher(typed);
        if (whatIs.matches()) {
            return "examine " + whatIs.group(1);
        }
        String[] address = typed.split(", ?", 2);
        if (address.length == 2
                && !new NounResolver(play).thingsCalled(address[0]).isEmpty()) {
            return "tell " + address[0] + " that " + address[1];
        }
        return switch (typed.toLowerCase(Locale.ROOT)) {
            case "where am i" -> "look";
            case "take inventory" -> "inventory";
            default -> typed.replaceFirst("(?i)^restore\\b", "load");
        };
    }
}
