package dev.parlour.core;

import static java.util.Objects.requireNonNull;

/**
 * A base class for commands, which leaves only {@link #run} to implement.
 *
 * <pre>{@code
 * public final class Jump extends AbstractCommand<Maze> {
 *     public Jump() {
 *         super(Maze.class, Usage.of("jump", "Jump over the wall ahead"));
 *     }
 *
 *     public Reply run(Maze maze, Input input) {
 *         return maze.jump() ? Reply.changed() : Reply.refused("There is no wall ahead.");
 *     }
 * }
 * }</pre>
 *
 * @param <S> the type of state that the command acts on
 * @since API 2
 */
public abstract class AbstractCommand<S extends State> implements Command<S> {
    private final Class<S> stateType;
    private final Usage usage;

    /** Creates a command that is available in every game whose state is an instance of {@code stateType}. */
    protected AbstractCommand(Class<S> stateType, Usage usage) {
        this.stateType = requireNonNull(stateType, "stateType");
        this.usage = requireNonNull(usage, "usage");
    }

    @Override
    public final Class<S> stateType() {
        return stateType;
    }

    @Override
    public final Usage usage() {
        return usage;
    }
}
