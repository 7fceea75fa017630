package dev.parlour.adventure;

import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.function.Supplier;

/** What the parser remembers of the conversation. Each part is empty when there is none. */
final class Talk {
    /** The line that {@code again} repeats. */
    String last = "";

    /** The id of the thing that {@code it} means. */
    String it = "";

    /** The id of the location that {@code back} means. */
    String cameFrom = "";

    /** The line that was too vague, and that the next one may make clear. */
    String asked = "";

    /** Whether a hint has nudged since the last move. */
    boolean nudged;

    /**
     * Carries a command out and notes it, unless it is refused. Even one that only tells is noted, or {@code again} would
     * repeat something older after a replay.
     */
    Reply hear(Input input, Supplier<Reply> command) {
        String open = asked;
        asked = "";
        Reply reply = command.get();
        if (reply.kind() == Reply.Kind.REFUSED) {
            asked = open;
            return reply;
        }
        last = input.toString();
        nudged &= reply.kind() != Reply.Kind.CHANGED;
        return reply.kind() == Reply.Kind.TOLD ? Reply.of(Reply.Kind.NOTED, reply.messages()) : reply;
    }
}
