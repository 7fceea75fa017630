package dev.parlour.adventure.internal.yaml;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A YAML node, read as whatever the format expects there. Text stays as typed, so {@code 007} or {@code no} is a name. */
record YamlValue(Node node) {
    private static final int MAX_TEXT = 20_000;
    private static final int MAX_ITEMS = 1_000;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\n]]");
    private static final Pattern GAP = Pattern.compile("(?U)\\s+");

    /** One {@code key: value} of a mapping. */
    record Entry(String name, YamlValue key, YamlValue value) {}

    int line() {
        return LimitedParser.line(node.getStartMark());
    }

    InvalidWorldException error(String message) {
        return new InvalidWorldException(line(), message);
    }

    /** Returns an error for an unknown word, with a spelling suggestion or else the given fix. */
    InvalidWorldException unknown(String kind, Iterable<String> known, String fix) throws InvalidWorldException {
        String word = word();
        String advice = Spelling.nearest(word, known)
                .map(nearest -> "Did you mean \"" + nearest + "\"?")
                .orElse(fix);
        return error("Unknown " + kind + " \"" + word + "\". " + advice);
    }

    /** Rejects the world at this value's line if a count is over its limit. */
    void checkLimit(long count, int limit, String what) throws InvalidWorldException {
        if (count > limit) {
            throw error(LimitedParser.overLimit(limit, what));
        }
    }

    boolean isMapping() {
        return node instanceof MappingNode;
    }

    /** Returns prose, which may be empty or have several lines. */
    String text() throws InvalidWorldException {
        if (!(node instanceof ScalarNode scalar)) {
            throw error("Expected text here, not a list or keys. If the text contains a colon or starts with a bracket,"
                    + " put it in quotes.");
        }
        if (scalar.getValue().length() > MAX_TEXT) {
            throw error(
                    String.format(Locale.ROOT, "This text is over the limit of %,d characters. Shorten it.", MAX_TEXT));
        }
        String text = scalar.getValue();
        return (isSimple(text) ? text : UNPRINTABLE.matcher(text).replaceAll(" ")).strip();
    }

    /** Returns an id or a name: one line, never empty. */
    String word() throws InvalidWorldException {
        String text = text();
        String word = isSimple(text) ? text : GAP.matcher(text).replaceAll(" ").strip();
        if (word.isEmpty()) {
            throw error("A value is missing here. Write it after the colon.");
        }
        return word;
    }

    boolean flag() throws InvalidWorldException {
        return switch (word().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw error("Expected true or false, not \"" + word() + "\".");
        };
    }

    /** Returns the items of a list. A single value stands for a list of one. */
    List<YamlValue> items() throws InvalidWorldException {
        if (node instanceof SequenceNode sequence) {
            if (sequence.getValue().size() > MAX_ITEMS) {
                throw error(
                        String.format(Locale.ROOT, "This list is over the limit of %,d ids. Shorten it.", MAX_ITEMS));
            }
            return sequence.getValue().stream().map(YamlValue::new).toList();
        }
        if (isMapping()) {
            throw error("Expected a list of ids here, such as [key, lamp]. Describe objects under the world's own"
                    + " \"objects\".");
        }
        return isNothing() ? List.of() : List.of(this);
    }

    /** Returns a mapping's entries in order, and rejects a duplicate key. */
    List<Entry> entries(String what, String example) throws InvalidWorldException {
        if (isNothing()) {
            return List.of();
        }
        if (!(node instanceof MappingNode mapping)) {
            throw error("Expected " + what + " as lines such as \"" + example + "\", with no dash in front.");
        }
        List<Entry> entries = new ArrayList<>();
        Map<String, YamlValue> seen = new HashMap<>();
        for (NodeTuple pair : mapping.getValue()) {
            YamlValue key = new YamlValue(pair.getKeyNode());
            String name = key.word();
            key.rejectDuplicate(seen.putIfAbsent(name, key), "\"" + name + "\"");
            entries.add(new Entry(name, key, new YamlValue(pair.getValueNode())));
        }
        return entries;
    }

    /** Reads a mapping whose keys are among the given keywords, in any letter case. */
    YamlFields fields(String what, List<String> keywords) throws InvalidWorldException {
        Map<String, YamlValue> keys = new HashMap<>();
        Map<String, YamlValue> values = new HashMap<>();
        for (Entry entry : entries(what, keywords.get(0) + ": ...")) {
            String keyword = entry.name().toLowerCase(Locale.ROOT);
            if (!keywords.contains(keyword)) {
                // Between braces, what follows a comma in unquoted prose is read as a key with no value.
                String fix = entry.value().isNothing() ? " If this is part of a text, put the text in quotes." : "";
                String keyList = "The keys of " + what + " are " + String.join(", ", keywords) + ".";
                throw entry.key().unknown("key", keywords, keyList + fix);
            }
            entry.key().rejectDuplicate(keys.putIfAbsent(keyword, entry.key()), "\"" + keyword + "\"");
            values.put(keyword, entry.value());
        }
        return new YamlFields(this, what, values);
    }

    /** Rejects this value as a duplicate if there was an earlier one. */
    void rejectDuplicate(@Nullable YamlValue earlier, String what) throws InvalidWorldException {
        if (earlier != null) {
            throw error("Duplicate " + what + ": it is already on line " + earlier.line() + ". Remove or change one.");
        }
    }

    /** Most texts are printable ASCII with single spaces. Skipping the patterns for them speeds up a large world. */
    private static boolean isSimple(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return !text.contains("  ");
    }

    private boolean isNothing() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && (scalar.getValue().isEmpty()
                        || scalar.getValue().equals("~")
                        || scalar.getValue().equalsIgnoreCase("null"));
    }
}
