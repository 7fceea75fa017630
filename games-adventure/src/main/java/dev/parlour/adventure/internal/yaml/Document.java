package dev.parlour.adventure.internal.yaml;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.InvalidWorldException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Turns text into YAML nodes, within limits. No tag is ever acted on, and every node keeps its line. */
final class Document {
    private static final int MAX_CHARACTERS = 16_000_000;
    private static final int MAX_VALUES = 1_000_000;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_ALIASES = 1_000;
    private static final Pattern TAB_IN_INDENT = Pattern.compile(" *\t");

    private Document() {}

    static Value parse(String text) throws InvalidWorldException {
        if (text.length() > MAX_CHARACTERS) {
            throw new InvalidWorldException(overLimit(MAX_CHARACTERS, "characters"));
        }
        List<String> lines = text.lines().toList();
        checkPrintable(lines);
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(MAX_ALIASES)
                .setAllowNonScalarKeys(true)
                // The reader copies an unfinished value at every refill, so small refills make a long one crawl.
                .setBufferSize(1 << 18)
                .build();
        try {
            Optional<Node> root = new Composer(settings, new LimitedParser(settings, untabbed(lines))).getSingleNode();
            return new Value(root.orElseThrow(
                    () -> new InvalidWorldException(1, "The world is empty. It needs a start, a goal and locations.")));
        } catch (LimitExceeded e) {
            throw new InvalidWorldException(e.line, e.reason);
        } catch (MarkedYamlEngineException e) {
            throw explain(e, lines);
        } catch (YamlEngineException e) {
            throw new InvalidWorldException("This is not valid YAML: " + e.getMessage());
        }
    }

    static int line(Optional<Mark> mark) {
        return mark.map(found -> found.getLine() + 1).orElse(0);
    }

    private static void checkPrintable(List<String> lines) throws InvalidWorldException {
        for (int i = 0; i < lines.size(); i++) {
            if (!StreamReader.isPrintable(lines.get(i))) {
                throw new InvalidWorldException(i + 1, "This line holds an invisible control character. Retype it.");
            }
        }
    }

    /** YAML forbids indenting by tabs. Their meaning is clear all the same, unless spaces indent other lines. */
    private static String untabbed(List<String> lines) {
        boolean spacesIndent = lines.stream().anyMatch(line -> line.startsWith(" ") && !isIgnored(line));
        return lines.stream()
                .map(line -> spacesIndent && isIndentedByTab(line) ? line : line.replace('\t', ' '))
                .collect(joining("\n"));
    }

    private static boolean isIndentedByTab(String line) {
        return TAB_IN_INDENT.matcher(line).lookingAt() && !isIgnored(line);
    }

    private static boolean isIgnored(String line) {
        return line.isBlank() || line.stripLeading().startsWith("#");
    }

    private static InvalidWorldException explain(MarkedYamlEngineException e, List<String> lines) {
        int found = Math.min(line(e.getProblemMark()), lines.size());
        int begun = line(e.getContextMark());
        String context = String.valueOf(e.getContext());
        String problem = String.valueOf(e.getProblem());
        if (found > 0 && isIndentedByTab(lines.get(found - 1))) {
            return new InvalidWorldException(found, "This line is indented with a tab. Use spaces, as other lines do.");
        }
        if (problem.contains("mapping values are not allowed")) {
            return new InvalidWorldException(
                    found,
                    "There is a colon where none can be. If it is part of a text, put the text in quotes;"
                            + " otherwise check the indentation and the colon of this line and the one above.");
        }
        if (context.contains("simple key")) {
            return new InvalidWorldException(begun, "Expected \"key: value\". Add the colon and a space after it.");
        }
        if (context.contains("quoted scalar")) {
            return new InvalidWorldException(begun, "The quotation that starts here is not closed. Close it.");
        }
        if (context.contains("flow mapping") || context.contains("flow sequence")) {
            return new InvalidWorldException(
                    begun,
                    "The bracket that opens here is not closed as expected. Close it, put commas between its"
                            + " entries, and put quotes round any text that holds a comma or a colon.");
        }
        return new InvalidWorldException(
                found,
                "This is not valid YAML (" + problem.strip() + "). Check the indentation, and put quotes round the"
                        + " whole of a text that starts with punctuation.");
    }

    private static String overLimit(int limit, String what) {
        return String.format(Locale.ROOT, "The world is over the limit of %,d %s. Make it smaller.", limit, what);
    }

    /** Counts events on their way to the composer, which would otherwise recurse and allocate without bound. */
    private static final class LimitedParser extends ParserImpl {
        private int values;
        private int depth;
        private int aliases;

        LimitedParser(LoadSettings settings, String text) {
            super(settings, new StreamReader(settings, text));
        }

        @Override
        public Event next() {
            Event event = super.next();
            switch (event.getEventId()) {
                case MappingStart, SequenceStart -> {
                    check(++depth, MAX_DEPTH, "levels of nesting", event);
                    check(++values, MAX_VALUES, "keys and values", event);
                }
                case MappingEnd, SequenceEnd -> depth--;
                case Scalar -> check(++values, MAX_VALUES, "keys and values", event);
                case Alias -> check(++aliases, MAX_ALIASES, "aliases", event);
                default -> {}
            }
            return event;
        }

        private static void check(int count, int limit, String what, Event event) {
            if (count > limit) {
                throw new LimitExceeded(line(event.getStartMark()), overLimit(limit, what));
            }
        }
    }

    private static final class LimitExceeded extends RuntimeException {
        private final int line;
        private final String reason;

        LimitExceeded(int line, String reason) {
            this.line = line;
            this.reason = reason;
        }
    }
}
