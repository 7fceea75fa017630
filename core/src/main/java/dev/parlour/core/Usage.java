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

/** How a command is typed, and what help says of it. Immutable. */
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
     * Describes a command by its name, which is one word, and one line of help.
     *
     * @throws IllegalArgumentException if the name is empty or holds a space
     */
    public static Usage of(String name, String help) {
        return new Usage(List.of(word(name)), "", help, Map.of(), false);
    }

    /** Returns a copy that also answers to these words. Saves hold what was typed, so a name never goes away. */
    public Usage withAliases(String... aliases) {
        Stream<String> all = Stream.concat(names.stream(), Stream.of(aliases).map(Usage::word));
        return new Usage(all.distinct().toList(), arguments, help, keys, readOnly);
    }

    /**
     * Returns a copy whose help shows these arguments, such as {@code "ID X Y [Z]"}. Call an argument {@code TEXT},
     * {@code NAME} or {@code WORD} if any word will do: the conformance check expects the others to refuse gibberish.
     */
    public Usage withArguments(String arguments) {
        return new Usage(names, arguments, help, keys, readOnly);
    }

    /**
     * Returns a copy in which one key press sends a line, with no Enter. In a game that has keys, the player presses
     * {@code :} to type a line. Since API 2 there is also {@code f2}, which leaves typing as it is, and works during it.
     *
     * @param key {@code up}, {@code down}, {@code left}, {@code right}, {@code space}, {@code f2}, or one character other than
     *     {@code ?} and {@code :}
     * @throws IllegalArgumentException if it is any other key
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
     * Returns a copy for a command that only tells or changes what is shown, and so never replies with
     * {@link Reply#changed}. The host also runs such a command once the game is over.
     *
     * @since API 2
     */
    public Usage readOnly() {
        return new Usage(names, arguments, help, keys, true);
    }

    /**
     * Returns whether it is marked as {@link #readOnly}.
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

    /** Returns the arguments as help shows them; empty if there are none. */
    public String arguments() {
        return arguments;
    }

    /** Returns the line of help. */
    public String help() {
        return help;
    }

    /** Returns the line that each key sends, in the order given. */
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
