package dev.parlour.launcher.cli;

import static dev.parlour.launcher.cli.Words.SEE_HELP;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.Mode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Makes sense of the command line, or says what is wrong with it. */
public final class ArgumentParser {
    private static final List<Option> ONLY_FOR_SOME_VERBS = List.of(Option.SEED, Option.PORT, Option.NO_OPEN);

    private ArgumentParser() {}

    public static Arguments parse(String... args) throws Failure {
        Words words = Words.of(args);
        Verb verb = verb(words);
        List<String> operands = words.plain().stream().skip(1).toList();
        boolean acts = verb != Verb.HELP && verb != Verb.VERSION;
        if (acts) {
            checkFits(verb, operands, words);
        }
        Optional<String> home = words.last(Option.HOME);
        return new Arguments(
                verb,
                operands,
                seed(words),
                home.isPresent() ? Optional.of(path(home.get())) : Optional.empty(),
                acts ? plugins(words) : List.of(),
                words.has(Option.NO_PLUGINS),
                port(words),
                words.has(Option.NO_OPEN),
                words.has(Option.JSON) ? Mode.JSON : words.has(Option.PLAIN) ? Mode.PLAIN : Mode.BEST,
                words.has(Option.VERBOSE));
    }

    /** Returns a word of the command line as a path. */
    static Path path(String typed) throws Failure {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw Failure.wrongUsage(
                    Suggestions.quote(typed) + " can't name a file or a folder. " + e.getReason() + ".");
        }
    }

    private static Verb verb(Words words) throws Failure {
        if (words.has(Option.HELP)) {
            return Verb.HELP;
        }
        if (words.has(Option.VERSION)) {
            return Verb.VERSION;
        }
        List<String> plain = words.plain();
        String typed = plain.isEmpty() ? "" : plain.get(0);
        if (typed.equalsIgnoreCase(Verb.CHECK.word())
                && plain.size() == 2
                && plain.get(1).matches("(?s).*[./\\\\].*")) {
            return Verb.CHECK_JAR;
        }
        for (Verb verb : Verb.values()) {
            if (verb.word().equalsIgnoreCase(typed)) {
                return verb;
            }
        }
        List<String> known = Stream.of(Verb.values()).map(Verb::word).toList();
        throw Failure.wrongUsage(Suggestions.quote(typed) + " is not a command." + Suggestions.suggestion(typed, known)
                + " A game starts with \"parlour play GAME\"." + SEE_HELP);
    }

    private static void checkFits(Verb verb, List<String> operands, Words words) throws Failure {
        if (operands.size() < verb.fewest) {
            throw Failure.wrongUsage("Something is missing. Use: " + verb.synopsis());
        }
        if (operands.size() > verb.most) {
            throw Failure.wrongUsage(
                    Suggestions.quote(operands.get(verb.most)) + " is too much. Use: " + verb.synopsis());
        }
        for (Option option : ONLY_FOR_SOME_VERBS) {
            if (words.has(option) && !verb.options.contains(option.word())) {
                throw Failure.wrongUsage(option.word() + " does not go with \"" + verb.synopsis() + "\"." + SEE_HELP);
            }
        }
    }

    private static List<Path> plugins(Words words) throws Failure {
        List<Path> plugins = new ArrayList<>();
        for (String typed : words.all(Option.PLUGINS)) {
            Path path = path(typed);
            if (!Files.exists(path)) {
                throw new Failure("--plugins names " + path + ", which was not found. Name a jar or a folder.");
            }
            plugins.add(path);
        }
        return plugins;
    }

    private static int port(Words words) throws Failure {
        String typed = words.last(Option.PORT).orElse("0");
        if (!typed.matches("[0-9]{1,5}") || Integer.parseInt(typed) > 0xFFFF) {
            throw Failure.wrongUsage("--port takes a number up to 65535, not " + Suggestions.quote(typed) + ".");
        }
        return Integer.parseInt(typed);
    }

    private static OptionalLong seed(Words words) throws Failure {
        Optional<String> typed = words.last(Option.SEED);
        try {
            return typed.isPresent() ? OptionalLong.of(Long.parseLong(typed.get())) : OptionalLong.empty();
        } catch (NumberFormatException e) {
            throw Failure.wrongUsage(
                    "--seed takes a whole number of up to 18 digits, not " + Suggestions.quote(typed.get()) + ".");
        }
    }
}
