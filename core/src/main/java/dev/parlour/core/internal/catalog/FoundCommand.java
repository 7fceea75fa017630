package dev.parlour.core.internal.catalog;

import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Usage;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;

/** A command, with its cached metadata and the file that it came from. */
public record FoundCommand(Command<?> command, Usage usage, Class<?> stateType, String source) {

    /** Asks a command to describe itself, or throws {@link GameFault}. */
    public static FoundCommand of(Command<?> command, String source) {
        Usage usage = Guard.call(command, "usage()", command::usage);
        return new FoundCommand(command, usage, Guard.call(command, "stateType()", command::stateType), source);
    }

    /** Runs the command, or throws {@link GameFault}. */
    public Reply run(State state, Input input) {
        return Guard.call(command, "run()", () -> run(command, state, input));
    }

    /**
     * Runs the command without {@link Guard}, for a search that is already guarded and can't afford it on each move.
     */
    public Reply runUnguarded(State state, Input input) {
        return run(command, state, input);
    }

    private static <S extends State> Reply run(Command<S> command, State state, Input input) {
        return command.run(command.stateType().cast(state), input);
    }
}
