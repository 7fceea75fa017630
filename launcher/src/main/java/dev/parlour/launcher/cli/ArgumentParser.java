package dev.parlour.launcher.cli;

import dev.parlour.core.play.internal.Mistakes;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.terminal.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line. Options may stand before or after the verb, so there is one flat picocli command. */
public final class ArgumentParser {
    private static final String SEE_HELP = " See \"parlour --help\".";
    private static final List<String> VERB_OPTIONS = List.of("--seed", "--port", "--no-open");

    private ArgumentParser() {}

    /** Returns the command with its options. It is built in code because reading annotations would slow the start. */
    static CommandSpec spec() {
        CommandSpec spec = CommandSpec.create().name("parlour");
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        return spec.addPositional(PositionalParamSpec.builder()
                        .type(List.class)
                        .auxiliaryTypes(String.class)
                        .hidden(true)
                        .build())
                .addOption(valued("--seed", "N", String.class, "the same seed gives the same game"))
                .addOption(valued("--home", "DIR", Path.class, "the folder for plugins, worlds, saves and logs"))
                .addOption(valued(
                        "--plugins", "PATH", Path[].class, "add a folder of jars, a jar, or a folder of classes"))
                .addOption(flag("load no jar from the plugins folders", "--no-plugins"))
                .addOption(valued("--port", "N", String.class, "serve the page on this port, not any free one"))
                .addOption(flag("serve the page without opening a browser", "--no-open"))
                .addOption(flag("only append lines, as for a screen reader", "--plain"))
                .addOption(flag("play in JSON lines, for a program", "--json"))
                .addOption(flag("log more", "--verbose"))
                .addOption(flag("print this help", "--help", "-h"))
                .addOption(flag("print the version", "--version"));
    }

    public static Arguments parse(String... args) throws Failure {
        ParseResult parsed = match(args);
        List<String> words = parsed.matchedPositionalValue(0, List.of());
        Verb verb = verb(parsed, words);
        List<String> operands = words.isEmpty() ? words : words.subList(1, words.size());
        List<Path> plugins = List.of(parsed.matchedOptionValue("--plugins", new Path[0]));
        if (verb != Verb.HELP && verb != Verb.VERSION) {
            checkFits(verb, operands, parsed);
            checkExist(plugins);
        }
        return new Arguments(
                verb,
                operands,
                number(parsed, "--seed"),
                Optional.ofNullable(parsed.matchedOptionValue("--home", (Path) null)),
                plugins,
                parsed.hasMatchedOption("--no-plugins"),
                port(parsed),
                parsed.hasMatchedOption("--no-open"),
                parsed.hasMatchedOption("--json")
                        ? Mode.JSON
                        : parsed.hasMatchedOption("--plain") ? Mode.PLAIN : Mode.BEST,
                parsed.hasMatchedOption("--verbose"));
    }

    private static ParseResult match(String[] args) throws Failure {
        CommandSpec spec = spec();
        try {
            return new CommandLine(spec).parseArgs(args);
        } catch (UnmatchedArgumentException e) {
            String typed = e.getUnmatched().isEmpty() ? "" : e.getUnmatched().get(0);
            throw Failure.wrongUsage("There is no option " + Mistakes.quote(typed) + "."
                    + Mistakes.suggestion(typed, spec.optionsMap().keySet()) + SEE_HELP);
        } catch (ParameterException e) {
            throw Failure.wrongUsage(e.getMessage() + "." + SEE_HELP);
        }
    }

    private static Verb verb(ParseResult parsed, List<String> words) throws Failure {
        if (parsed.hasMatchedOption("--help")) {
            return Verb.HELP;
        }
        if (parsed.hasMatchedOption("--version")) {
            return Verb.VERSION;
        }
        String typed = words.isEmpty() ? "" : words.get(0);
        if (typed.equalsIgnoreCase(Verb.CHECK.word())
                && words.size() == 2
                && words.get(1).matches(".*[./\\\\].*")) {
            return Verb.CHECK_JAR;
        }
        List<String> known = Stream.of(Verb.values()).map(Verb::word).toList();
        return Stream.of(Verb.values())
                .filter(verb -> verb.word().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> Failure.wrongUsage(Mistakes.quote(typed) + " is not a command."
                        + Mistakes.suggestion(typed, known) + " A game starts with \"parlour play GAME\"." + SEE_HELP));
    }

    private static void checkFits(Verb verb, List<String> operands, ParseResult parsed) throws Failure {
        if (operands.size() < verb.fewest) {
            throw Failure.wrongUsage("Something is missing. Use: " + verb.synopsis());
        }
        if (operands.size() > verb.most) {
            throw Failure.wrongUsage(Mistakes.quote(operands.get(verb.most)) + " is too much. Use: " + verb.synopsis());
        }
        for (String option : VERB_OPTIONS) {
            if (parsed.hasMatchedOption(option) && !verb.options.contains(option)) {
                throw Failure.wrongUsage(option + " does not go with \"" + verb.synopsis() + "\"." + SEE_HELP);
            }
        }
    }

    private static void checkExist(List<Path> plugins) throws Failure {
        for (Path path : plugins) {
            if (!Files.exists(path)) {
                throw new Failure("--plugins names " + path + ", which was not found. Name a jar or a folder.");
            }
        }
    }

    private static int port(ParseResult parsed) throws Failure {
        String typed = parsed.matchedOptionValue("--port", "0");
        if (!typed.matches("[0-9]{1,5}") || Integer.parseInt(typed) > 0xFFFF) {
            throw Failure.wrongUsage("--port takes a number up to 65535, not " + Mistakes.quote(typed) + ".");
        }
        return Integer.parseInt(typed);
    }

    private static OptionalLong number(ParseResult parsed, String option) throws Failure {
        String typed = parsed.matchedOptionValue(option, "");
        try {
            return parsed.hasMatchedOption(option) ? OptionalLong.of(Long.parseLong(typed)) : OptionalLong.empty();
        } catch (NumberFormatException e) {
            throw Failure.wrongUsage(
                    option + " takes a whole number of up to 18 digits, not " + Mistakes.quote(typed) + ".");
        }
    }

    private static OptionSpec valued(String name, String label, Class<?> type, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(type)
                .description(description)
                .build();
    }

    private static OptionSpec flag(String description, String... names) {
        return OptionSpec.builder(names).description(description).build();
    }
}
