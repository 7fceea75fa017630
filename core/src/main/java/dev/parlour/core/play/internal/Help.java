package dev.parlour.core.play.internal;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Usage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The answer to {@code help}, made from the usages. */
final class Help {
    private static final int WIDEST_COLUMN = 28;

    private Help() {}

    static List<String> all(Vocabulary vocabulary, boolean hasChoices) {
        String hint = hasChoices ? "Type a command, or a number from the menu." : "Type a command.";
        int width = Math.max(width(vocabulary.gameUsages()), width(vocabulary.hostUsages()));
        return Stream.of(hint, table(vocabulary.gameUsages(), width), table(vocabulary.hostUsages(), width))
                .filter(paragraph -> !paragraph.isEmpty())
                .toList();
    }

    static Optional<String> about(String name, Vocabulary vocabulary) {
        return Stream.concat(vocabulary.gameUsages().stream(), vocabulary.hostUsages().stream())
                .filter(usage -> usage.names().contains(name))
                .findFirst()
                .map(usage -> row(usage, width(List.of(usage))));
    }

    private static int width(List<Usage> usages) {
        return usages.stream()
                .mapToInt(usage -> usage.toString().length())
                .filter(length -> length <= WIDEST_COLUMN)
                .max()
                .orElse(0);
    }

    private static String table(List<Usage> usages, int width) {
        return usages.stream().map(usage -> row(usage, width)).collect(joining("\n"));
    }

    private static String row(Usage usage, int width) {
        String left = usage.toString();
        String gap = left.length() > width ? "\n" + " ".repeat(width + 4) : " ".repeat(width - left.length() + 2);
        return "  " + left + gap + usage.help();
    }
}
