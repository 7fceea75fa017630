package dev.parlour.core;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An allowed value for each option of a {@link Configurable} world. Asking for a name that was not declared throws
 * {@link IllegalArgumentException}. Immutable.
 *
 * @since API 2
 */
public final class Options {
    private final Map<String, String> values;

    private Options(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /**
     * Returns these values, and the default of each option that they leave out.
     *
     * @throws IllegalArgumentException if a name or a value is not allowed; its message gives those that are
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

    /** Returns the value of a range. */
    public int integer(String name) {
        return Integer.parseInt(text(name));
    }

    /** Returns whether a switch is on. */
    public boolean isOn(String name) {
        return text(name).equals("on");
    }

    /** Returns the rows of a size. */
    public int rows(String name) {
        return Integer.parseInt(text(name).replaceFirst("x.*", ""));
    }

    /** Returns the columns of a size. */
    public int columns(String name) {
        return Integer.parseInt(text(name).replaceFirst(".*x", ""));
    }

    /** Returns the value of a choice, or of any other option as {@code --set} takes it. */
    public String text(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("There is no option \"" + name + "\" among " + values.keySet());
        }
        return value;
    }

    /** Returns every value by its option's name, in the order in which they were declared. */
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
