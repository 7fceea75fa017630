package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The context that earlier lines leave for the next one. It is part of the game state. A missing value is empty. */
public final class ParserMemory {
    /** A command that was too vague, and that the next line may complete. The noun is empty if none was typed. */
    public record Question(String verb, String noun) {}

    String lastLine = "";
    String lastThing = "";

    /** The id of the location that {@code back} means. */
    String previousLocation = "";

    @Nullable
    Question question;

    /** The open submenu, encoded by {@link Submenus}. Any other command closes it. */
    String submenu = "";

    /** The line just refused, for {@code oops}. It is no part of the state: the journal holds the corrected line. */
    private String mistake = "";

    /** Whether a hint has nudged since the last move. */
    boolean nudged;

    /** Returns the line that {@code again} repeats. */
    public String lastLine() {
        return lastLine;
    }

    /** Returns the id of the thing that {@code it} means. */
    public String lastThing() {
        return lastThing;
    }

    public Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    /** Returns whether a question or a list waits for the next line. */
    public boolean awaitsAnswer() {
        return question != null || !submenu.isEmpty();
    }

    public String mistake() {
        return mistake;
    }

    public void noteMistake(String line) {
        mistake = line;
    }

    public void mention(Thing thing) {
        lastThing = thing.id();
    }

    public void ask(Question asked) {
        question = asked;
    }

    /**
     * Runs a command and remembers it, unless it is rejected. Even a read-only command is journalled, because otherwise
     * {@code again} would repeat an older one after a replay.
     */
    public Reply runAndRemember(Input input, Supplier<Reply> command) {
        Question open = question;
        String openSubmenu = submenu;
        mistake = "";
        question = null;
        submenu = "";
        Reply reply = command.get();
        if (reply.kind() == Reply.Kind.REFUSED) {
            question = open;
            submenu = openSubmenu;
            return reply;
        }
        lastLine = input.toString();
        nudged &= reply.kind() != Reply.Kind.CHANGED;
        return reply.kind() == Reply.Kind.TOLD ? Reply.of(Reply.Kind.NOTED, reply.messages()) : reply;
    }
}
