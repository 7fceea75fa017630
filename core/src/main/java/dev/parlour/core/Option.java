package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One setting of a {@link Configurable} world. Its name has the form of a {@linkplain GameInfo#of game's id}, and its
 * values are text, as {@code --set} takes them. Immutable.
 *
 * @since API 2
 */
public final class Option {
    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]{1,10}");
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,9}) ?[x×] ?([0-9]{1,9})");

    /** What an option holds. A later release may add kinds. */
    public enum Kind {
        /** A whole number between two limits. */
        RANGE,
        /** One of some words. */
        CHOICE,
        /** {@code on} or {@code off}. */
        TOGGLE,
        /** {@code ROWSxCOLUMNS}, each between two limits. */
        SIZE
    }

    private final String name;
    private final String label;
    private final Kind kind;
    private final int min;
    private final int max;
    private final List<String> choices;
    private final String defaultValue;

    private Option(String name, String label, Kind kind, int min, int max, List<String> choices, String defaultValue) {
        this.name = Ids.checked(name);
        this.label = requireNonNull(label, "label");
        this.kind = kind;
        this.min = min;
        this.max = max;
        this.choices = choices;
        this.defaultValue = parse(defaultValue);
    }

    /**
     * Returns an option for a whole number from {@code min} to {@code max}, both included.
     *
     * @throws IllegalArgumentException if the default is not one of them
     */
    public static Option range(String name, String label, int min, int max, int defaultValue) {
        return new Option(name, label, Kind.RANGE, min, max, List.of(), Integer.toString(defaultValue));
    }

    /**
     * Returns an option for one of some words.
     *
     * @throws IllegalArgumentException if the default is not one of them
     */
    public static Option choice(String name, String label, List<String> choices, String defaultValue) {
        return new Option(name, label, Kind.CHOICE, 0, 0, List.copyOf(choices), defaultValue);
    }

    /** Returns an option that is on or off. */
    public static Option toggle(String name, String label, boolean isOnByDefault) {
        return new Option(name, label, Kind.TOGGLE, 0, 0, List.of("off", "on"), isOnByDefault ? "on" : "off");
    }

    /**
     * Returns an option for a number of rows and a number of columns, each from {@code min} to {@code max}.
     *
     * @throws IllegalArgumentException if the default is outside those limits
     */
    public static Option size(String name, String label, int min, int max, int defaultRows, int defaultColumns) {
        return new Option(name, label, Kind.SIZE, min, max, List.of(), defaultRows + "x" + defaultColumns);
    }

    /** Returns the name that {@code --set} takes. */
    public String name() {
        return name;
    }

    /** Returns what a form shows. */
    public String label() {
        return label;
    }

    /** Returns what it holds. */
    public Kind kind() {
        return kind;
    }

    /** Returns the lower limit of a range or a size; else 0. */
    public int min() {
        return min;
    }

    /** Returns the upper limit of a range or a size; else 0. */
    public int max() {
        return max;
    }

    /** Returns the values of a choice or a switch; else nothing. */
    public List<String> choices() {
        return choices;
    }

    /** Returns the value that it has unless the player sets another. */
    public String defaultValue() {
        return defaultValue;
    }

    /** Returns a typed value in its one spelling, or throws with a sentence that gives the allowed ones. */
    String parse(String typed) {
        String value = typed.strip().toLowerCase(Locale.ROOT);
        Matcher size = SIZE.matcher(value);
        Optional<String> parsed = switch (kind) {
            case RANGE -> Optional.of(value).filter(this::isInRange).map(number -> "" + Long.parseLong(number));
            case SIZE ->
                size.matches() && isInRange(size.group(1)) && isInRange(size.group(2))
                        ? Optional.of(Integer.parseInt(size.group(1)) + "x" + Integer.parseInt(size.group(2)))
                        : Optional.empty();
            case CHOICE -> choices.stream().filter(value::equalsIgnoreCase).findFirst();
            case TOGGLE ->
                value.matches("on|yes|true")
                        ? Optional.of("on")
                        : Optional.of("off").filter(off -> value.matches("off|no|false"));
        };
        return parsed.orElseThrow(
                () -> new IllegalArgumentException(name + " takes " + allowed() + ", not \"" + typed + "\"."));
    }

    private boolean isInRange(String number) {
        return NUMBER.matcher(number).matches() && min <= Long.parseLong(number) && Long.parseLong(number) <= max;
    }

    private String allowed() {
        return switch (kind) {
            case RANGE -> "a whole number from " + min + " to " + max;
            case SIZE -> "ROWSxCOLUMNS from " + min + "x" + min + " to " + max + "x" + max;
            case CHOICE -> "one of " + String.join(", ", choices);
            case TOGGLE -> "on or off";
        };
    }

    /** Returns the name, the allowed values and the default, such as {@code "walls (on or off; default on)"}. */
    @Override
    public String toString() {
        return name + " (" + allowed() + "; default " + defaultValue + ")";
    }
}
