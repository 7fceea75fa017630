package dev.parlour.core;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The validated values of a {@link Configurable} world's options. Instances are immutable.
 *
 * <p>Each method that takes a name throws {@link IllegalArgumentException} if the world did not declare that option.
 *
 * @since API 2
 */
public final class Options {
    private final Map<String, String> values;

    private Options(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /**
     * Validates the given values, and uses the default for each option that they omit. Use this to test a
     * {@link Configurable} directly.
     *
     * @param typed values by option name, in the form that {@code --set} accepts
     * @throws IllegalArgumentException if a name or value is invalid; the message lists the valid ones
     */
    public static Options of(List<Option> declared, Map<String, String> typed) {
        Map<String, String> values = new LinkedHashMap<>();
        declared.forEach(option -> values.put(option.name(), option.defaultValue()));
        typed.forEach((name, value) -> {
            Option option = declared.stream()
                    .filter(one -> one.name().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("There is no option \"" + name + "\". "
                            + (declared.isEmpty()
                                    ? "This world has none."
                                    : declared.stream()
                                            .map(Option::toString)
                                            .collect(joining(", ", "This world has ", ".")))));
            values.put(option.name(), option.parse(value));
        });
        return new Options(values);
    }

    /** Returns the value of a {@linkplain Option#range range} option. */
    public int integer(String name) {
        return Integer.parseInt(text(name));
    }

    /** Returns whether a {@linkplain Option#toggle toggle} option is on. */
    public boolean isOn(String name) {
        return text(name).equals("on");
    }

    /** Returns the number of rows of a {@linkplain Option#size size} option. */
    public int rows(String name) {
        return Integer.parseInt(text(name).replaceFirst("x.*", ""));
    }

    /** Returns the number of columns of a {@linkplain Option#size size} option. */
    public int columns(String name) {
        return Integer.parseInt(text(name).replaceFirst(".*x", ""));
    }

    /** Returns the value of a {@linkplain Option#choice choice} option, or any other option's value as text. */
    public String text(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("There is no option \"" + name + "\" among " + values.keySet());
        }
        return value;
    }

    /** Returns an unmodifiable map from each option's name to its value, in declaration order. */
    public Map<String, String> asMap() {
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
