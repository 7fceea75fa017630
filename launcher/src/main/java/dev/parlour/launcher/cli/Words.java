package dev.parlour.launcher.cli;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.Failure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A command line, sorted into its options and its other words. Options may stand anywhere before a {@code --}, and take
 * a value as {@code --seed 7} or {@code --seed=7}.
 *
 * <p>picocli would do this too, but its class files are too old for a class-data archive, and slow every start.
 */
record Words(List<String> plain, Map<Option, List<String>> options) {
    static final String SEE_HELP = " See \"parlour --help\".";

    static Words of(String... args) throws Failure {
        Words words = new Words(new ArrayList<>(), new EnumMap<>(Option.class));
        Deque<String> rest = new ArrayDeque<>(List.of(args));
        while (!rest.isEmpty()) {
            String word = rest.remove();
            if (word.equals("--")) {
                words.plain.addAll(rest);
                break;
            } else if (word.length() > 1 && word.startsWith("-")) {
                words.addOption(word, rest);
            } else {
                words.plain.add(word);
            }
        }
        return words;
    }

    boolean has(Option option) {
        return options.containsKey(option);
    }

    List<String> all(Option option) {
        return options.getOrDefault(option, List.of());
    }

    Optional<String> last(Option option) {
        List<String> values = all(option);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
    }

    private void addOption(String word, Deque<String> rest) throws Failure {
        String[] parts = word.split("=", 2);
        Option option = named(parts[0]);
        List<String> values = options.computeIfAbsent(option, any -> new ArrayList<>());
        if (option.value.isEmpty()) {
            if (parts.length > 1) {
                throw Failure.wrongUsage(option.word() + " takes no value." + SEE_HELP);
            }
            return;
        }
        boolean follows = !rest.isEmpty() && !rest.element().startsWith("--");
        String value = parts.length > 1 ? parts[1] : follows ? rest.remove() : "";
        if (value.isEmpty()) {
            throw Failure.wrongUsage(option.word() + " needs a value. Use: " + option.synopsis());
        }
        values.add(value);
    }

    private static Option named(String typed) throws Failure {
        for (Option option : Option.values()) {
            if (option.word().equals(typed.equals("-h") ? "--help" : typed)) {
                return option;
            }
        }
        List<String> known = Stream.of(Option.values()).map(Option::word).toList();
        throw Failure.wrongUsage("There is no option " + Suggestions.quote(typed) + "."
                + Suggestions.suggestion(typed, known) + SEE_HELP);
    }
}
