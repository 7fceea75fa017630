package dev.parlour.adventure.internal.trizbort;

import static java.util.Objects.requireNonNullElse;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.parlour.core.InvalidWorldException;
import java.io.StringReader;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Walks through XML one element at a time, within limits. It reads nothing but the text that it is given. */
final class XmlCursor {
    private static final int MAX_CHARACTERS = 8_000_000;
    private static final int MAX_TEXT = 10_000;
    private static final int MAX_DEPTH = 20;
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}&&[^\\n]]");
    private static final Pattern GAP = Pattern.compile("(?U)\\s+");

    /** Reads the element that the walk is at. Whatever it leaves unread is skipped. */
    interface Visitor {
        void visit(String element) throws InvalidWorldException;
    }

    private final XMLStreamReader reader;
    private final int linesSkipped;
    private int depth;

    XmlCursor(String text) throws InvalidWorldException {
        checkLimit(text.length(), MAX_CHARACTERS, "characters", 0);
        int doctype = text.indexOf("<!DOCTYPE");
        if (doctype >= 0) {
            // Refused here because the JDK's parser prints a stack trace on a broken one, even with DTDs off.
            throw new InvalidWorldException(
                    lineEndsBefore(text, doctype) + 1,
                    "A map may not have a DOCTYPE, which could pull in other files. Remove it.");
        }
        int start = text.indexOf('<');
        linesSkipped = lineEndsBefore(text, start);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Every &quot; counts towards these two, and newer JDKs set them low.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", MAX_CHARACTERS);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", MAX_CHARACTERS);
        try {
            // Given characters, the parser ignores the encoding that the declaration names.
            reader = factory.createXMLStreamReader(new StringReader(text.substring(start)));
        } catch (XMLStreamException e) {
            throw syntaxError(e);
        }
    }

    static void checkLimit(int count, int limit, String what, int line) throws InvalidWorldException {
        if (count > limit) {
            throw new InvalidWorldException(
                    line,
                    String.format(Locale.ROOT, "The map is over the limit of %,d %s. Make it smaller.", limit, what));
        }
    }

    static String oneLine(String text) {
        return GAP.matcher(text).replaceAll(" ").strip();
    }

    /** Visits each child of the current element or, at first, the root. */
    void children(Visitor visitor) throws InvalidWorldException {
        int parent = depth;
        while (depth >= parent && hasNext()) {
            if (next() == START_ELEMENT && depth == parent + 1) {
                visitor.visit(reader.getLocalName());
            }
        }
    }

    int line() {
        return linesSkipped + reader.getLocation().getLineNumber();
    }

    /** Returns an attribute, which may have several lines and is empty if it is absent. */
    String prose(String attribute) throws InvalidWorldException {
        return printable(requireNonNullElse(reader.getAttributeValue(null, attribute), ""))
                .strip();
    }

    /** Returns an attribute as one line. */
    String words(String attribute) throws InvalidWorldException {
        return oneLine(prose(attribute));
    }

    boolean flag(String attribute) throws InvalidWorldException {
        String value = words(attribute);
        return value.equalsIgnoreCase("yes") || value.equalsIgnoreCase("true");
    }

    /** Returns the text in the current element, and moves to its end. */
    String content() throws InvalidWorldException {
        StringBuilder content = new StringBuilder();
        int inside = depth;
        while (depth >= inside) {
            next();
            if (reader.isCharacters()) {
                content.append(reader.getText());
            }
        }
        return printable(content.toString());
    }

    private String printable(String text) throws InvalidWorldException {
        checkLimit(text.length(), MAX_TEXT, "characters in one text", line());
        return UNPRINTABLE.matcher(LINE_END.matcher(text).replaceAll("\n")).replaceAll(" ");
    }

    private boolean hasNext() {
        return reader.getEventType() != XMLStreamReader.END_DOCUMENT;
    }

    private int next() throws InvalidWorldException {
        try {
            int event = reader.next();
            if (event == START_ELEMENT) {
                checkLimit(++depth, MAX_DEPTH, "levels of nesting", line());
            } else if (event == END_ELEMENT) {
                depth--;
            }
            return event;
        } catch (XMLStreamException e) {
            throw syntaxError(e);
        }
    }

    private InvalidWorldException syntaxError(XMLStreamException e) {
        int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
        String reason = String.valueOf(e.getMessage()).replaceFirst("(?s)^.*?Message: ", "");
        return new InvalidWorldException(
                linesSkipped + line,
                "The map is damaged or cut off here. " + oneLine(reason) + " Save it again from Trizbort.");
    }

    private static int lineEndsBefore(String text, int index) {
        return (int) text.chars().limit(index).filter(c -> c == '\n').count();
    }
}
