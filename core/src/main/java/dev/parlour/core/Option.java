package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The declaration of one setting of a {@link Configurable} world. Instances are immutable.
 *
 * <p>The name is used with {@code --set}, and must have the form of a {@linkplain GameInfo#of game id}. The label is
 * shown in the options form. Read the player's values from {@link Options}.
 *
 * @since API 2
 */
public final class Option {
    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]{1,10}");
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,9}) ?[x×] ?([0-9]{1,9})");

    /** The type of an option's value. A later release may add kinds. */
    public enum Kind {
        /** An integer between a minimum and a maximum. */
        RANGE,
        /** One of a list of strings. */
        CHOICE,
        /** Either {@code on} or {@code off}. */
        TOGGLE,
        /** A size written as {@code ROWSxCOLUMNS}, with both numbers between a minimum and a maximum. */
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
     * Returns an option whose value is an integer from {@code min} to {@code max}, inclusive.
     *
     * @throws IllegalArgumentException if the name is invalid, or the default is out of range
     */
    public static Option range(String name, String label, int min, int max, int defaultValue) {
        return new Option(name, label, Kind.RANGE, min, max, List.of(), Integer.toString(defaultValue));
    }

    /**
     * Returns an option whose value is one of the given strings. Players may type them in any letter case.
     *
     * @throws IllegalArgumentException if the name is invalid, or the default is not one of the choices
     */
    public static Option choice(String name, String label, List<String> choices, String defaultValue) {
        return new Option(name, label, Kind.CHOICE, 0, 0, List.copyOf(choices), defaultValue);
    }

    /**
     * Returns an option that is either on or off.
     *
     * @throws IllegalArgumentException if the name is invalid
     */
    public static Option toggle(String name, String label, boolean isOnByDefault) {
        return new Option(name, label, Kind.TOGGLE, 0, 0, List.of("off", "on"), isOnByDefault ? "on" : "off");
    }

    /**
     * Returns an option for a number of rows and a number of columns, each from {@code min} to {@code max}, inclusive.
     *
     * @throws IllegalArgumentException if the name is invalid, or the default is out of range
     */
    public static Option size(String name, String label, int min, int max, int defaultRows, int defaultColumns) {
        return new Option(name, label, Kind.SIZE, min, max, List.of(), defaultRows + "x" + defaultColumns);
    }

    /** Returns the name used with {@code --set}. */
    public String name() {
        return name;
    }

    /** Returns the label shown in the options form. */
    public String label() {
        return label;
    }

    /** Returns the type of the option's value. */
    public Kind kind() {
        return kind;
    }

    /** Returns the minimum of a range or a size, or 0 for other kinds. */
    public int min() {
        return min;
    }

    /** Returns the maximum of a range or a size, or 0 for other kinds. */
    public int max() {
        return max;
    }

    /** Returns the allowed values of a choice or a toggle, or an empty list for other kinds. */
    public List<String> choices() {
        return choices;
    }

    /** Returns the default value, in the form that {@code --set} accepts. */
    public String defaultValue() {
        return defaultValue;
    }

    /** Returns the canonical form of a typed value, or throws an exception whose message lists the allowed values. */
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
