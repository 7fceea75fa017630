package dev.parlour.core;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A command line, split into a command name and arguments. Instances are immutable. */
public final class Input {
    private static final Pattern GAP = Pattern.compile("(?U)[\\s\\p{Cc}\\uFEFF]+");

    private final String name;
    private final List<String> arguments;

    private Input(String name, List<String> arguments) {
        this.name = name;
        this.arguments = arguments;
    }

    /** Parses a line by splitting it at whitespace. Quotation marks have no special meaning. */
    public static Input of(String line) {
        List<String> words =
                GAP.splitAsStream(line).filter(word -> !word.isEmpty()).toList();
        return words.isEmpty()
                ? new Input("", words)
                : new Input(words.get(0).toLowerCase(Locale.ROOT), words.subList(1, words.size()));
    }

    /**
     * Returns the first word in lower case, or an empty string for a blank line. In {@link Command#run}, this is one of
     * the command's names.
     */
    public String name() {
        return name;
    }

    /** Returns the words after the name, in their original letter case. */
    public List<String> arguments() {
        return arguments;
    }

    /** Returns the arguments, joined by single spaces. */
    public String rest() {
        return String.join(" ", arguments);
    }

    /**
     * Parses the argument at an index, counted from 0, as an {@code int}. The result is empty if the argument is
     * missing or is not an integer.
     */
    public OptionalInt integer(int index) {
        try {
            return index < arguments.size()
                    ? OptionalInt.of(Integer.parseInt(arguments.get(index)))
                    : OptionalInt.empty();
        } catch (NumberFormatException e) {
            return OptionalInt.empty();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Input that && name.equals(that.name) && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + arguments.hashCode();
    }

    /** Returns the name and the arguments, joined by single spaces. */
    @Override
    public String toString() {
        return arguments.isEmpty() ? name : name + " " + rest();
    }
}
