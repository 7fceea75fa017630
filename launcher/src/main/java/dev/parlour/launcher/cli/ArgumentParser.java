package dev.parlour.launcher.cli;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.Failure;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Parses a command line with picocli, in two passes. picocli expects a subcommand before its options and before {@code
 * --}, but Parlour accepts them in any order. The first pass therefore knows every option and no subcommand, and only
 * separates the options from the positional words. The second pass gives both to the subcommand that the words name.
 */
final class ArgumentParser {
    private static final String SEE_HELP = " See \"parlour --help\".";

    /** Replaces {@code --}, which picocli would reject as a value. No real argument can contain this character. */
    private static final String END_OF_OPTIONS = "\0";

    private ArgumentParser() {}

    static Arguments parse(String... args) throws Failure {
        Arguments arguments = new Arguments();
        CommandLine root = commandTree(arguments);
        List<String> all = List.of(args);
        int end = all.contains("--") ? all.indexOf("--") : all.size();
        ParseResult firstPass = separate(root, all.subList(0, end));
        List<String> words = new ArrayList<>(firstPass.unmatched());
        all.stream().skip(end + 1L).forEach(words::add);
        if (firstPass.hasMatchedOption("--help") || firstPass.hasMatchedOption("--version")) {
            words.add(0, firstPass.hasMatchedOption("--help") ? "help" : "version");
        }
        CommandLine command = takeSubcommand(root, words);
        if (command.getParent() != null) {
            arguments.subcommand = command.getCommand();
        } else if (!words.isEmpty()) {
            requireEmptyWord(words.remove(0), root);
        }

        List<String> ordered = new ArrayList<>();
        for (CommandLine named = command; named.getParent() != null; named = named.getParent()) {
            ordered.add(0, named.getCommandName());
        }
        for (OptionSpec option : new LinkedHashSet<>(firstPass.matchedOptions())) {
            ordered.addAll(optionWords(option, command.getCommandSpec(), all));
        }
        ordered.add(END_OF_OPTIONS);
        ordered.addAll(words);
        fill(root, ordered);
        if (!command.getCommandSpec().helpCommand()) {
            arguments.validate();
        }
        return arguments;
    }

    /** Returns picocli's model of {@code parlour} and its subcommands. */
    static CommandLine commandTree(Arguments arguments) {
        // Otherwise picocli searches every jar for Groovy, and loads converters for types that no option has.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        return configure(new CommandLine(arguments))
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
                .registerConverter(Path.class, ArgumentParser::path);
    }

    /** Removes the leading words that name a subcommand, and returns it, or the parent if there are none. */
    static CommandLine takeSubcommand(CommandLine parent, List<String> words) {
        CommandLine child = words.isEmpty() ? null : parent.getSubcommands().get(words.get(0));
        if (child == null) {
            return parent;
        }
        words.remove(0);
        return takeSubcommand(child, words);
    }

    static Path path(String typed) throws Failure {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw Failure.wrongUsage(Suggestions.quote(typed) + " is not a valid path. " + e.getReason() + ".");
        }
    }

    private static CommandLine configure(CommandLine command) {
        return command.setSubcommandsCaseInsensitive(true)
                .setEndOfOptionsDelimiter(END_OF_OPTIONS)
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setAllowOptionsAsOptionParameters(true)
                .setAllowSubcommandsAsOptionParameters(true);
    }

    /**
     * Runs the first pass, which leaves the words unmatched. Each option keeps its values as text, and has the real
     * option as its user object.
     */
    private static ParseResult separate(CommandLine root, List<String> args) throws Failure {
        CommandSpec flat = CommandSpec.create();
        for (OptionSpec option : allOptions(root).toList()) {
            if (!flat.optionsMap().containsKey(option.longestName())) {
                flat.addOption(OptionSpec.builder(option.names())
                        .arity(takesValue(option) ? "1" : "0")
                        .paramLabel(option.paramLabel())
                        .type(takesValue(option) ? String[].class : boolean.class)
                        .userObject(option)
                        .build());
            }
        }
        try {
            ParseResult result = configure(new CommandLine(flat))
                    .setOverwrittenOptionsAllowed(true)
                    .setUnmatchedArgumentsAllowed(true)
                    .parseArgs(args.toArray(String[]::new));
            for (String word : result.unmatched()) {
                if (word.length() > 1 && word.startsWith("-")) {
                    String typed = word.split("=", 2)[0];
                    throw Failure.wrongUsage("There is no option " + Suggestions.quote(typed) + "."
                            + Suggestions.suggestion(typed, flat.optionsMap().keySet()) + SEE_HELP);
                }
            }
            return result;
        } catch (MissingParameterException e) {
            throw needsValue((OptionSpec) e.getMissing().get(0));
        } catch (ParameterException e) {
            throw Failure.wrongUsage("The " + e.getMessage() + "." + SEE_HELP);
        }
    }

    private static Stream<OptionSpec> allOptions(CommandLine command) {
        return Stream.concat(
                command.getCommandSpec().options().stream(),
                command.getSubcommands().values().stream().flatMap(ArgumentParser::allOptions));
    }

    private static boolean takesValue(OptionSpec option) {
        return option.arity().max() > 0;
    }

    /**
     * Accepts an empty first word as a request for the menu, because a quoted shell variable that is unset produces
     * one.
     */
    private static void requireEmptyWord(String word, CommandLine root) throws Failure {
        if (!word.isEmpty()) {
            throw Failure.wrongUsage(Suggestions.quote(word) + " is not a command."
                    + Suggestions.suggestion(word, root.getSubcommands().keySet())
                    + " A game starts with \"parlour play GAME\"." + SEE_HELP);
        }
    }

    /**
     * Converts an option from the first pass into arguments for the second. Only its last value is used, unless it is a
     * list.
     */
    private static List<String> optionWords(OptionSpec matched, CommandSpec command, List<String> args) throws Failure {
        OptionSpec option = (OptionSpec) matched.userObject();
        String name = option.longestName();
        List<String> words = new ArrayList<>(takesValue(option) ? List.of() : List.of(name));
        for (String value : takesValue(option) ? matched.originalStringValues() : List.<String>of()) {
            if (value.isEmpty() || (value.startsWith("--") && !args.contains(name + "=" + value))) {
                throw needsValue(option);
            }
            if (!option.isMultiValue()) {
                words.clear();
            }
            words.add(name + "=" + value);
        }
        if (command.optionsMap().containsKey(name)) {
            return words;
        }
        if (!command.helpCommand()) {
            throw Failure.wrongUsage(name + " can't be used with \"" + command.qualifiedName() + "\"." + SEE_HELP);
        }
        // Help and version ignore another subcommand's option, but still reject an invalid value.
        fill(new CommandLine(CommandSpec.create().addOption(option.toBuilder().build())), words);
        return List.of();
    }

    private static Failure needsValue(OptionSpec option) {
        String name = option.longestName();
        return Failure.wrongUsage(name + " needs a value. Use: " + name + " " + option.paramLabel());
    }

    /** Runs the second pass, which converts the values and sets the fields. */
    private static void fill(CommandLine command, List<String> args) throws Failure {
        try {
            command.parseArgs(args.toArray(String[]::new));
        } catch (UnmatchedArgumentException e) {
            throw Failure.wrongUsage("Unexpected argument "
                    + Suggestions.quote(e.getUnmatched().get(0)) + "." + usage(e.getCommandLine()));
        } catch (MissingParameterException e) {
            throw Failure.wrongUsage("An argument is missing." + usage(e.getCommandLine()));
        } catch (ParameterException e) {
            throw e.getCause() instanceof Failure failure
                    ? failure
                    : Failure.wrongUsage(e.getMessage() + "." + SEE_HELP);
        }
    }

    private static String usage(CommandLine command) {
        return " Use: " + command.getHelp().synopsis(0).strip();
    }
}
