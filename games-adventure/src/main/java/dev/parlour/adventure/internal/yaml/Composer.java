package dev.parlour.adventure.internal.yaml;

import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds nodes from a YAML parser's events, within limits. No tag is ever acted on. */
final class Composer {
    private static final int MAX_VALUES = 500_000;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_ALIASES = 1_000;

    private final LimitedReader text;
    private final Parser parser;
    private final Map<Anchor, Node> anchored = new HashMap<>();
    private int values;
    private int aliases;
    private int lastLine = 1;

    Composer(String yaml) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                // The reader copies an unfinished value at every refill, so small refills make a long one crawl.
                .setBufferSize(1 << 15)
                .build();
        text = new LimitedReader(yaml);
        parser = new ParserImpl(settings, new StreamReader(settings, text));
    }

    static int line(Optional<Mark> mark) {
        return mark.map(found -> found.getLine() + 1).orElse(0);
    }

    static void checkLimit(int count, int limit, String what, int line) throws InvalidWorldException {
        if (count > limit) {
            throw new InvalidWorldException(
                    line,
                    String.format(Locale.ROOT, "The world is over the limit of %,d %s. Make it smaller.", limit, what));
        }
    }

    /** Returns the root of the only document. */
    Node root() throws InvalidWorldException {
        try {
            return document();
        } catch (YamlEngineException e) {
            checkLimit(
                    text.charactersRead(), LimitedReader.LIMIT, "characters in one text or run of comments", lastLine);
            throw e;
        }
    }

    private Node document() throws InvalidWorldException {
        skip(Event.ID.StreamStart);
        if (!skip(Event.ID.DocumentStart)) {
            throw new InvalidWorldException(1, "The world is empty. It needs a start, a goal and locations.");
        }
        Node root = node(1);
        skip(Event.ID.DocumentEnd);
        if (!parser.checkEvent(Event.ID.StreamEnd)) {
            throw new InvalidWorldException(
                    line(parser.peekEvent().getStartMark()),
                    "A second YAML document starts here. A file holds one world, so remove the \"---\".");
        }
        return root;
    }

    private Node node(int depth) throws InvalidWorldException {
        NodeEvent event = (NodeEvent) parser.next();
        int line = line(event.getStartMark());
        lastLine = line;
        text.resetCount();
        if (event instanceof AliasEvent alias) {
            return aliased(alias.getAlias(), line);
        }
        checkLimit(++values, MAX_VALUES, "keys and values", line);
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = new Node.Scalar(line, scalar.getValue(), scalar.isPlain());
        } else if (event instanceof MappingStartEvent) {
            node = new Node.Mapping(line, children(Event.ID.MappingEnd, depth, line));
        } else {
            node = new Node.Sequence(line, children(Event.ID.SequenceEnd, depth, line));
        }
        event.getAnchor().ifPresent(anchor -> anchored.put(anchor, node));
        return node;
    }

    private List<Node> children(Event.ID end, int depth, int line) throws InvalidWorldException {
        checkLimit(depth, MAX_DEPTH, "levels of nesting", line);
        List<Node> children = new ArrayList<>();
        while (!skip(end)) {
            children.add(node(depth + 1));
        }
        return children;
    }

    /** An anchor counts only once its node is whole, so no node can hold itself. */
    private Node aliased(Anchor anchor, int line) throws InvalidWorldException {
        checkLimit(++aliases, MAX_ALIASES, "aliases", line);
        Node node = anchored.get(anchor);
        if (node == null) {
            throw new InvalidWorldException(
                    line,
                    "This is not valid YAML: * starts an alias, and nothing before it has that name. If it starts a"
                            + " text, put the text in quotes.");
        }
        return node;
    }

    private boolean skip(Event.ID kind) {
        boolean isNext = parser.checkEvent(kind);
        if (isNext) {
            parser.next();
        }
        return isNext;
    }
}
