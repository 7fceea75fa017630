package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command's names, help text and key bindings. Instances are immutable. */
public final class Usage {
    private static final Pattern WORD = Pattern.compile("(?U)[^\\s\\p{Cc}]+");
    private static final Pattern KEY = Pattern.compile("[^\\s\\p{Cc}?:]");
    private static final Set<String> NAMED_KEYS = Set.of("up", "down", "left", "right", "space", "f2");

    private final List<String> names;
    private final String arguments;
    private final String help;
    private final Map<String, String> keys;
    private final boolean readOnly;

    private Usage(List<String> names, String arguments, String help, Map<String, String> keys, boolean readOnly) {
        this.names = names;
        this.arguments = requireNonNull(arguments, "arguments");
        this.help = requireNonNull(help, "help");
        this.keys = keys;
        this.readOnly = readOnly;
    }

    /**
     * Returns the usage for a command with a one-word name and one line of help.
     *
     * @throws IllegalArgumentException if the name is empty or contains whitespace
     */
    public static Usage of(String name, String help) {
        return new Usage(List.of(word(name)), "", help, Map.of(), false);
    }

    /**
     * Returns a copy with additional names for the command. Saves store the name that was typed, so never remove a name
     * in a later version.
     */
    public Usage withAliases(String... aliases) {
        Stream<String> all = Stream.concat(names.stream(), Stream.of(aliases).map(Usage::word));
        return new Usage(all.distinct().toList(), arguments, help, keys, readOnly);
    }

    /**
     * Returns a copy whose help shows the given arguments, such as {@code "ID X Y [Z]"}. If an argument accepts any
     * word, call it {@code TEXT}, {@code NAME} or {@code WORD}; otherwise the conformance check expects the command to
     * reject nonsense.
     */
    public Usage withArguments(String arguments) {
        return new Usage(names, arguments, help, keys, readOnly);
    }

    /**
     * Returns a copy that binds a key to a command line, which is then sent without Enter.
     *
     * <p>In a game with key bindings, the player presses {@code :} before typing a command. The exception is {@code f2}
     * (since API 2), which does not affect typing and also works while the player types.
     *
     * @param key {@code up}, {@code down}, {@code left}, {@code right}, {@code space}, {@code f2}, or one character
     *     other than {@code ?} and {@code :}
     * @throws IllegalArgumentException if the key is not one of those
     */
    public Usage withKey(String key, String line) {
        if (!NAMED_KEYS.contains(key) && !KEY.matcher(key).matches()) {
            throw new IllegalArgumentException("\"" + key
                    + "\" is not a key: use up, down, left, right, space, f2, or one character other than ? and :");
        }
        Map<String, String> more = new LinkedHashMap<>(keys);
        more.put(key, requireNonNull(line, "line"));
        return new Usage(names, arguments, help, Collections.unmodifiableMap(more), readOnly);
    }

    /**
     * Returns a copy for a command that never makes a move, and so never returns {@link Reply#changed}. The host also
     * allows such a command after the game has ended.
     *
     * @since API 2
     */
    public Usage readOnly() {
        return new Usage(names, arguments, help, keys, true);
    }

    /**
     * Returns whether the command is {@linkplain #readOnly read-only}.
     *
     * @since API 2
     */
    public boolean isReadOnly() {
        return readOnly;
    }

    /** Returns the main name, in lower case. */
    public String name() {
        return names.get(0);
    }

    /** Returns the main name and then the aliases, in lower case. */
    public List<String> names() {
        return names;
    }

    /** Returns the arguments as the help shows them, or an empty string if there are none. */
    public String arguments() {
        return arguments;
    }

    /** Returns the help text. */
    public String help() {
        return help;
    }

    /** Returns the key bindings as a map from key to command line, in the order in which they were added. */
    public Map<String, String> keys() {
        return keys;
    }

    /** Returns the names and the arguments, such as {@code "take, get OBJECT"}. */
    @Override
    public String toString() {
        return (String.join(", ", names) + " " + arguments).strip();
    }

    private static String word(String name) {
        if (!WORD.matcher(name).matches()) {
            throw new IllegalArgumentException("\"" + name + "\" is not a command name: use one word");
        }
        return name.toLowerCase(Locale.ROOT);
    }
}
