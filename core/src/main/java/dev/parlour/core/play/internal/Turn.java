package dev.parlour.core.play.internal;

import dev.parlour.core.Reply;
import java.util.List;

/**
 * What came of one typed line.
 *
 * @param argument the name that a {@code save} or {@code load} asks for, else empty
 */
public record Turn(Outcome outcome, List<String> messages, String argument) {

    public static final Turn CANCELLED = refused("Cancelled. The game is as it was before.");

    /** What the front end has to do next. */
    public enum Outcome {
        /** Show the view again. */
        SHOW,
        /** Show only the messages. */
        TOLD,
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

    public static Turn of(Outcome outcome, List<String> messages) {
        return new Turn(outcome, List.copyOf(messages), "");
    }

    public static Turn of(Outcome outcome, String... messages) {
        return of(outcome, List.of(messages));
    }

    static Turn of(Reply reply) {
        Outcome outcome = switch (reply.kind()) {
            case CHANGED, NOTED -> Outcome.SHOW;
            case TOLD -> Outcome.TOLD;
            case REFUSED -> Outcome.REFUSED;
        };
        return of(outcome, reply.messages());
    }

    public static Turn refused(String reason) {
        return of(Outcome.REFUSED, reason);
    }

    /** Returns false if the line had no effect because something was wrong. */
    public boolean ok() {
        return outcome != Outcome.REFUSED && outcome != Outcome.FAILED;
    }
}
