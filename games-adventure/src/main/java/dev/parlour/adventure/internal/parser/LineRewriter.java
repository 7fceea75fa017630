package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.ActionRules;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.Input;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites a line that does not start with a command, using the context of earlier lines. */
public final class LineRewriter {
    private static final Pattern WHAT_IS = Pattern.compile("(?i)(?:what|who|where)(?: is| are|['\u2019]s) (.+)");

    private LineRewriter() {}

    /**
     * Replaces {@code again}, a list of directions, an answer to a question, a magic word on its own, and idioms. It
     * leaves other first words alone, since an add-on may own them.
     */
    public static String rewrite(AdventurePlay play, String line) {
        String typed = withoutFullStop(line);
        if (typed.matches("(?i)again|g") && !play.memory().lastLine().isEmpty()) {
            return play.memory().lastLine();
        }
        if (typed.matches("[0-9]+") || Direction.parse(typed).isPresent()) {
            return typed;
        }
        if (MovementParser.route(typed).size() > 1) {
            return "go " + typed;
        }
        return new Questions(play).complete(typed).orElseGet(() -> rewriteIdiom(play, typed));
    }

    /** Passes a line that no command handles to {@code do}, if the parser recognizes its verb or a noun. */
    public static String fallback(AdventurePlay play, String line) {
        Input input = Input.of(line);
        Questions questions = new Questions(play);
        Optional<String> meant = switch (Verb.of(input.name())) {
            case OOPS -> questions.correct(input.rest());
            case ANSWER -> questions.offer().filter(offer -> line.matches("(?i)y|yes( please)?"));
            default -> Optional.empty();
        };
        if (meant.isPresent()) {
            return "do " + meant.get();
        }
        String first = LineSplitter.split(play, line).get(0).replaceFirst("(?i)^please ", "");
        boolean isUnderstood = Interpreter.knowsVerb(play, first)
                || Sentence.parse(play, first).phrases().stream().anyMatch(Phrase::isThing);
        return isUnderstood ? "do " + line : line;
    }

    /** An id may end in any character, so a line with one is left alone. */
    static String withoutFullStop(String line) {
        return line.contains(Nouns.ID_PREFIX) ? line : line.replaceFirst("(?<=\\p{L})[.!?]+$", "");
    }

    static String rewriteIdiom(AdventurePlay play, String typed) {
        boolean isAwaited =
                play.exitRules().wordsToSay().stream().map(Nouns::words).anyMatch(Nouns.words(typed)::equals);
        if (isAwaited || typed.startsWith("\"")) {
            return "say " + typed;
        }
        String lowerCase = typed.toLowerCase(Locale.ROOT);
        if (new ActionRules(play).verbs().stream().anyMatch(verb -> (lowerCase + " ").startsWith(verb + " "))) {
            return typed;
        }
        Matcher whatIs = WHAT_IS.matcher(typed);
        if (whatIs.matches()) {
            return "examine " + whatIs.group(1);
        }
        String[] address = typed.split(", ?", 2);
        if (address.length == 2
                && !Interpreter.knowsVerb(play, address[0])
                && !new NounResolver(play).thingsCalled(address[0]).isEmpty()) {
            return "tell " + address[0] + " that " + address[1];
        }
        return switch (lowerCase) {
            case "where am i" -> "look";
            case "go to sleep" -> "sleep";
            case "who am i" -> "examine me";
            default -> typed.replaceFirst("(?i)^restore\\b(?! the )", "load");
        };
    }
}
