package dev.parlour.core.internal.play;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Usage;
import java.util.List;

/** One paragraph of output. A front end that can't lay out a kind of message prints its {@link #text}. */
public sealed interface Message {

    /** Returns the message as plain text. */
    String text();

    /** Returns each text as a message. */
    static List<Message> prose(List<String> paragraphs) {
        return paragraphs.stream().<Message>map(Prose::new).toList();
    }

    /** Text from a game or from the host. */
    record Prose(String text) implements Message {}

    /** Terms with their meanings, such as commands or keys. */
    record Table(List<Row> rows) implements Message {
        private static final int WIDEST_TERM = 28;

        /** A term and its meaning. */
        public record Row(String term, String meaning) {}

        /** Returns the help for some commands. */
        public static Table of(List<Usage> usages) {
            return new Table(usages.stream()
                    .map(usage -> new Row(usage.toString(), usage.help()))
                    .toList());
        }

        /** Returns the column at which the meanings start in the plain form. */
        public int meaningColumn() {
            return 4
                    + rows.stream()
                            .mapToInt(row -> row.term().length())
                            .filter(length -> length <= WIDEST_TERM)
                            .max()
                            .orElse(0);
        }

        /** A long term has a line to itself. */
        private String text(Row row) {
            String term = "  " + row.term() + "  ";
            int column = meaningColumn();
            return (term.length() > column
                            ? term.stripTrailing() + "\n" + " ".repeat(column)
                            : term + " ".repeat(column - term.length()))
                    + row.meaning();
        }

        @Override
        public String text() {
            return rows.stream().map(this::text).collect(joining("\n"));
        }
    }
}
