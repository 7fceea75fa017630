package dev.parlour.adventure.internal.yaml;

import dev.parlour.core.Finding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Warns about unquoted text that YAML may parse differently from what its author meant. The parsing itself can't
 * change, because saves must still replay.
 */
public final class YamlWarnings {
    /** The quotation marks that a word processor puts in place of straight ones. */
    public static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019\u201A\u00AB\u00BB";

    private static final int MAX_WARNINGS = 200;
    private static final int MAX_QUOTED = 60;
    private static final Set<String> PROSE_KEYS =
            Set.of("intro", "victory", "description", "detail", "blocked", "text");

    /** The mappings in which the author chooses the keys, and every value is prose. */
    private static final Set<String> PROSE_MAPPINGS = Set.of("descriptions", "topics");

    private static final Set<String> NAME_KEYS = Set.of("title", "name", "teaches", "word");
    private static final Pattern COMMENT = Pattern.compile("( *+)(#[^\\r\\n]*+)");
    private static final Pattern SPACED_COMMENT = Pattern.compile("#++(?:$| ++(?![0-9]))");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?]$");
    private static final Pattern NO_COLON = Pattern.compile("\\s*+[,}]");
    private static final Pattern IN_CURLY_QUOTES = Pattern.compile(
            "[\u201C\u201D\u201E\u00AB][^\u201C\u201D\u00BB]*+[\u201C\u201D\u00BB]|[\u2018\u201A][^\u2018]*[\u2018\u2019]");

    /** An open mapping or list, with the last text that was a value in it. */
    private static final class Parent {
        final boolean isMapping;
        final boolean holdsProse;
        boolean atKey = true;
        String key = "";

        @Nullable
        ScalarEvent lastText;

        Parent(boolean isMapping, boolean holdsProse) {
            this.holdsProse = holdsProse;
            this.isMapping = isMapping;
        }
    }

    private final String yaml;
    private final List<Finding> warnings = new ArrayList<>();
    private final Deque<Parent> parents = new ArrayDeque<>();
    /** Anchors on texts that no alias has used yet. */
    private final Map<Anchor, Finding> unusedAnchors = new LinkedHashMap<>();

    private int goalLine;
    private int codePoint;
    private int offset;

    /** Creates a collector to pass to {@link WorldReader#read(String, YamlWarnings)} with the same text. */
    public YamlWarnings(String text) {
        this.yaml = YamlDocument.untabbed(text);
    }

    public List<Finding> warnings() {
        return Stream.concat(warnings.stream(), unusedAnchors.values().stream())
                .sorted(Comparator.comparingInt(Finding::line))
                .limit(MAX_WARNINGS)
                .toList();
    }

    /** Returns the line that names the goal, or 0 if there is none. */
    public int goalLine() {
        return goalLine;
    }

    void visit(Event event) {
        switch (event.getEventId()) {
            case Scalar -> visitNode((ScalarEvent) event);
            case Alias -> {
                unusedAnchors.remove(((AliasEvent) event).getAlias());
                visitNode(null);
            }
            case MappingStart, SequenceStart -> {
                visitNode(null);
                boolean holdsProse = parents.size() > 2 && PROSE_MAPPINGS.contains(parents.element().key);
                parents.push(new Parent(event.getEventId() == Event.ID.MappingStart, holdsProse));
            }
            case MappingEnd, SequenceEnd -> parents.pop();
            default -> {}
        }
    }

    private void visitNode(@Nullable ScalarEvent scalar) {
        Parent parent = parents.peek();
        if (parent == null || !parent.isMapping) {
            return;
        }
        if (parent.atKey) {
            parent.key = scalar == null ? "" : scalar.getValue().toLowerCase(Locale.ROOT);
            if (scalar != null
                    && parent.lastText != null
                    && after(scalar, NO_COLON).lookingAt()) {
                warn(parent.lastText, "the comma after it ends it. Put the whole text in straight quotes.");
            }
        } else {
            boolean isProse = parent.holdsProse || PROSE_KEYS.contains(parent.key);
            boolean isText = isProse || NAME_KEYS.contains(parent.key);
            parent.lastText = isText && scalar != null && scalar.isPlain() ? scalar : null;
            if (parent.lastText != null) {
                inspect(parent.lastText, isProse);
            } else if (scalar != null && parents.size() == 1 && parent.key.equals("goal")) {
                goalLine = LimitedParser.line(scalar.getStartMark());
            }
        }
        parent.atKey = !parent.atKey;
    }

    private void inspect(ScalarEvent text, boolean isProse) {
        String value = text.getValue();
        Matcher comment = after(text, COMMENT);
        if (comment.lookingAt()) {
            boolean isSetApart = !isProse
                    || value.isEmpty()
                    || comment.group(1).length() > 1
                    || SENTENCE_END.matcher(value).find();
            if (!isSetApart || !SPACED_COMMENT.matcher(comment.group(2)).lookingAt()) {
                warn(
                        text,
                        quote(comment.group(2).strip()) + " is a comment. To keep it, put the whole text in straight"
                                + " quotes. If it is a comment, put two spaces before the # and one after it.");
            }
        }
        if (IN_CURLY_QUOTES.matcher(value).matches()) {
            warn(
                    text,
                    "curly quotes are part of a text. Replace them with straight quotes or, to keep them, put"
                            + " straight quotes around them.");
        }
        if (text.getTag().filter(tag -> tag.startsWith("!")).isPresent()) {
            warn(text, "a first word that starts with ! is a YAML tag. Put the whole text in straight quotes.");
        }
        text.getAnchor()
                .ifPresent(anchor -> unusedAnchors.put(
                        anchor,
                        warning(
                                text,
                                quote("&" + anchor.getValue())
                                        + " is a YAML anchor. Put the whole text in straight quotes.")));
    }

    /** Returns a matcher for what follows a scalar. Marks count code points, and come in the text's order. */
    private Matcher after(ScalarEvent scalar, Pattern pattern) {
        int end = scalar.getEndMark().map(Mark::getIndex).orElseThrow();
        offset = yaml.offsetByCodePoints(offset, end - codePoint);
        codePoint = end;
        return pattern.matcher(yaml).region(offset, yaml.length());
    }

    private void warn(ScalarEvent text, String because) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning(text, because));
        }
    }

    private static Finding warning(ScalarEvent text, String because) {
        return Finding.warning("The text is read as " + quote(text.getValue()) + ", because " + because)
                .atLine(LimitedParser.line(text.getEndMark()));
    }

    private static String quote(String text) {
        return '"' + (text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + '"';
    }
}
