package dev.parlour.core.internal.play;

import dev.parlour.core.Reply;
import dev.parlour.core.view.Spot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The result of one line of input.
 *
 * @param argument the name given to {@code save} or {@code load}, and otherwise empty
 * @param spot the point in the scene to move into view
 */
public record Turn(Outcome outcome, List<Message> messages, String argument, Optional<Spot> spot) {
    public static final Turn CANCELLED = refused("Cancelled. The game is as it was before.");

    /** A turn with no messages. */
    public static final Turn SILENT = of(Outcome.SHOW);

    /** What the front end has to do next. */
    public enum Outcome {
        /** Show the view again. */
        SHOW,
        /** Show only the messages. */
        TOLD,
        /** Show only the messages, which list every command. A front end may add its keys. */
        HELP,
        /** The line was refused. */
        REFUSED,
        /** The game threw, and is back at its last good state. */
        FAILED,
        /** A request to the launcher. */
        SAVE,
        /** A request to the launcher. */
        LOAD,
        /** A request to the launcher. */
        QUIT
    }

    public Turn(Outcome outcome, List<Message> messages, String argument) {
        this(outcome, messages, argument, Optional.empty());
    }

    public static Turn of(Outcome outcome, List<String> paragraphs) {
        return new Turn(outcome, Message.prose(paragraphs), "");
    }

    public static Turn of(Outcome outcome, String... paragraphs) {
        return of(outcome, List.of(paragraphs));
    }

    static Turn of(Reply reply) {
        Outcome outcome = switch (reply.kind()) {
            case CHANGED, NOTED -> Outcome.SHOW;
            case TOLD -> Outcome.TOLD;
            case REFUSED -> Outcome.REFUSED;
        };
        return new Turn(
                outcome, Message.prose(reply.messages()), "", reply.spot().filter(any -> !reply.isSecret()));
    }

    public static Turn refused(String reason) {
        return of(Outcome.REFUSED, reason);
    }

    /** Returns a copy with one more paragraph. */
    public Turn and(String paragraph) {
        return new Turn(
                outcome,
                Stream.concat(messages.stream(), Stream.of(new Message.Prose(paragraph)))
                        .toList(),
                argument,
                spot);
    }

    /** Returns the messages in plain form. */
    public List<String> texts() {
        return messages.stream().map(Message::text).toList();
    }

    /** Returns false if the line had no effect because something was wrong. */
    public boolean ok() {
        return outcome != Outcome.REFUSED && outcome != Outcome.FAILED;
    }
}
