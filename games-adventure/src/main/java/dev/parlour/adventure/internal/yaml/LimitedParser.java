package dev.parlour.adventure.internal.yaml;

import dev.parlour.core.InvalidWorldException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Passes YAML events to SnakeYAML's composer, and enforces the limits that the library has no setting for. It drops
 * tags, so none is acted on. It keeps only the line number of each mark, because the library's marks retain the
 * surrounding text.
 */
final class LimitedParser implements Parser {
    private static final int MAX_VALUES = 500_000;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_ALIASES = 1_000;
    private static final int MAX_READ_FOR_ONE_VALUE = 1_000_000;
    private static final int[] NO_TEXT = {};

    private final Parser parser;
    private final Consumer<Event> listener;
    /** An anchor is defined only when its node ends, so no node can contain itself. The composer gets unique names. */
    private final Map<Anchor, Anchor> anchors = new HashMap<>();

    private final Deque<Runnable> onCollectionEnd = new ArrayDeque<>();
    private Optional<Mark> mark = markAt(1);
    private @Nullable Event peeked;
    private int values;
    private int aliases;
    private int charactersRead;

    /** The listener receives each event as it was parsed, with its tag and its full marks. */
    LimitedParser(LoadSettings settings, String yaml, Consumer<Event> listener) {
        this.listener = listener;
        // The scanner takes seconds over one value of many megabytes, so it is stopped while it reads.
        parser = new ParserImpl(settings, new StreamReader(settings, new StringReader(yaml) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                checkLimit(
                        charactersRead,
                        MAX_READ_FOR_ONE_VALUE,
                        "characters in one text or run of comments",
                        line(mark));
                int count = super.read(buffer, offset, length);
                charactersRead += Math.max(0, count);
                return count;
            }
        }));
    }

    static int line(Optional<Mark> mark) {
        return mark.map(found -> found.getLine() + 1).orElse(0);
    }

    static void checkLimit(int count, int limit, String what, int line) {
        if (count > limit) {
            throw refusal(line, overLimit(limit, what));
        }
    }

    static String overLimit(int limit, String what) {
        return String.format(Locale.ROOT, "The world is over the limit of %,d %s. Make it smaller.", limit, what);
    }

    @Override
    public boolean checkEvent(Event.ID id) {
        return peekEvent().getEventId() == id;
    }

    @Override
    public Event peekEvent() {
        if (peeked == null) {
            Event parsed = parser.next();
            peeked = filter(parsed);
            listener.accept(parsed);
        }
        return peeked;
    }

    @Override
    public Event next() {
        Event event = peekEvent();
        peeked = null;
        return event;
    }

    @Override
    public boolean hasNext() {
        return peeked != null || parser.hasNext();
    }

    private Event filter(Event event) {
        int line = line(event.getStartMark());
        if (event.getEventId() == Event.ID.DocumentStart && values > 0) {
            throw refusal(line, "A second YAML document starts here. A file holds one world, so remove the \"---\".");
        }
        if (event instanceof CollectionEndEvent) {
            onCollectionEnd.pop().run();
            return event instanceof MappingEndEvent
                    ? new MappingEndEvent(mark, mark)
                    : new SequenceEndEvent(mark, mark);
        }
        return event instanceof NodeEvent node ? filterNode(node, line) : event;
    }

    private Event filterNode(NodeEvent event, int line) {
        charactersRead = 0;
        mark = line == line(mark) ? mark : markAt(line);
        if (event instanceof AliasEvent alias) {
            checkLimit(++aliases, MAX_ALIASES, "aliases", line);
            Anchor known = anchors.get(alias.getAlias());
            if (known == null) {
                throw refusal(
                        line,
                        "This is not valid YAML: * starts an alias, and nothing before it has that name. If it starts a"
                                + " text, put the text in quotes.");
            }
            return new AliasEvent(Optional.of(known), mark, mark);
        }
        checkLimit(++values, MAX_VALUES, "keys and values", line);
        Optional<Anchor> unique = event.getAnchor().map(name -> new Anchor("a" + values));
        Runnable define = () -> event.getAnchor().ifPresent(name -> anchors.put(name, unique.orElseThrow()));
        if (event instanceof ScalarEvent text) {
            define.run();
            return new ScalarEvent(
                    unique, Optional.empty(), text.getImplicit(), text.getValue(), text.getScalarStyle(), mark, mark);
        }
        onCollectionEnd.push(define);
        checkLimit(onCollectionEnd.size(), MAX_DEPTH, "levels of nesting", line);
        return event instanceof MappingStartEvent
                ? new MappingStartEvent(unique, Optional.empty(), true, FlowStyle.BLOCK, mark, mark)
                : new SequenceStartEvent(unique, Optional.empty(), true, FlowStyle.BLOCK, mark, mark);
    }

    private static Optional<Mark> markAt(int line) {
        return Optional.of(new Mark("", 0, line - 1, 0, NO_TEXT, 0));
    }

    /** A parser may throw no checked exception, so the error travels as a cause. */
    private static YamlEngineException refusal(int line, String message) {
        return new YamlEngineException(new InvalidWorldException(line, message));
    }
}
