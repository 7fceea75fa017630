package dev.parlour.launcher.session;

import dev.parlour.core.Usage;
import dev.parlour.core.internal.dispatch.Vocabulary;
import dev.parlour.core.internal.play.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What each single key does, in every front end that has keys.
 *
 * @param replacesTyping true if the game declares keys, so that a command is typed only after {@code :}. Otherwise the
 *     keys apply only while nothing has been typed.
 * @param all the game's keys first
 */
public record KeyBindings(boolean replacesTyping, List<Binding> all) {
    /** The only key that a game can declare without turning off direct typing of commands. */
    public static final String FUNCTION_KEY = "f2";

    private static final int DIGITS = 9;

    /** What a front end does for a key. */
    public enum Action {
        /** Sends a line that the game bound to the key. */
        GAME_LINE,
        /** Sends one of the host's commands. */
        HOST_LINE,
        /** Sends the number of a choice. */
        CHOICE,
        TOGGLE_CLOCK,
        NEXT_SPEED,
        TYPE_COMMAND
    }

    /**
     * One key, named as {@link Usage#withKey} names it.
     *
     * @param text the line to send, or else what the key does in a few words
     */
    public record Binding(String key, Action action, String text) {}

    /** The first binding of a key wins, so a game can override any of the host's keys until it is over. */
    static KeyBindings of(Vocabulary vocabulary, int choices, boolean hasClock, boolean isOver) {
        Map<String, String> games = vocabulary.keys();
        List<Binding> wanted = new ArrayList<>();
        games.forEach((key, line) -> {
            // A key that is still held down must not push the ending out of sight.
            if (!isOver || key.equals(FUNCTION_KEY)) {
                wanted.add(new Binding(key, Action.GAME_LINE, line));
            }
        });
        if (hasClock) {
            wanted.add(new Binding("space", Action.TOGGLE_CLOCK, "run or pause"));
            wanted.add(new Binding(">", Action.NEXT_SPEED, "speed"));
        }
        wanted.add(new Binding("?", Action.HOST_LINE, "help"));
        boolean replacesTyping = games.keySet().stream().anyMatch(key -> !key.equals(FUNCTION_KEY));
        if (replacesTyping) {
            wanted.add(new Binding(":", Action.TYPE_COMMAND, "command"));
            wanted.add(new Binding("q", Action.HOST_LINE, "quit"));
            if (vocabulary.hostOwnsUndo()) {
                Stream.of(new Binding("u", Action.HOST_LINE, "undo"), new Binding("r", Action.HOST_LINE, "redo"))
                        .filter(binding -> !games.containsKey(binding.key()))
                        .forEach(wanted::add);
            }
            for (int number = 1; number <= Math.min(DIGITS, choices); number++) {
                wanted.add(new Binding(Integer.toString(number), Action.CHOICE, Integer.toString(number)));
            }
        }
        Set<String> taken = new HashSet<>();
        return new KeyBindings(
                replacesTyping,
                wanted.stream().filter(binding -> taken.add(binding.key())).toList());
    }

    /** Returns a key's binding. An upper-case letter without a binding acts as the lower-case one. */
    public Optional<Binding> find(String key) {
        return Stream.of(key, key.toLowerCase(Locale.ROOT))
                .flatMap(name -> all.stream().filter(binding -> binding.key().equals(name)))
                .findFirst();
    }

    /** Returns the bindings with this action. */
    public List<Binding> with(Action action) {
        return all.stream().filter(binding -> binding.action() == action).toList();
    }

    /** Returns the rows of the help page. Keys that do the same thing share a row. */
    public List<Message.Table.Row> help() {
        Map<String, String> keysByText = new LinkedHashMap<>();
        all.stream()
                .filter(binding -> binding.action() != Action.CHOICE)
                .forEach(binding ->
                        keysByText.merge(binding.text(), label(binding.key()), (one, other) -> one + ", " + other));
        return keysByText.entrySet().stream()
                .map(row -> new Message.Table.Row(row.getValue(), row.getKey()))
                .toList();
    }

    /** Returns a key's name as it is printed, such as {@code Space} or {@code w}. */
    public static String label(String key) {
        return key.codePointCount(0, key.length()) > 1 ? Character.toUpperCase(key.charAt(0)) + key.substring(1) : key;
    }
}
