package dev.parlour.core;

/**
 * A command that a player can type, such as {@code go north}. Menu choices, keys and clicks all send commands too.
 *
 * <p>List the class in {@code META-INF/services/dev.parlour.core.Command}. One instance is shared by all games in
 * progress, so it must be stateless.
 *
 * <p>The names {@code help}, {@code undo}, {@code redo}, {@code restart}, {@code save}, {@code load} and {@code quit}
 * are reserved for the host. The one exception is that a game's own jar may define {@code undo}, which disables the
 * host's undo and redo for that game.
 *
 * @param <S> the type of state that the command acts on
 */
public interface Command<S extends State> {

    /**
     * Returns the type of state that this command needs. The command is available in every game whose state is an
     * instance of it.
     */
    Class<S> stateType();

    /** Returns the command's names, help text and key bindings. */
    Usage usage();

    /**
     * Runs the command and reports what it did. After the game has ended, the host calls this only for a
     * {@linkplain Usage#readOnly read-only} command or the ending's {@linkplain Ending#withContinuation continuation}.
     *
     * <p>Reject invalid arguments with {@link Reply#refused}. If this method throws an exception, the host restores the
     * previous state. A long loop can therefore throw {@link java.util.concurrent.CancellationException} when its
     * thread is interrupted, without cleaning up.
     */
    Reply run(S state, Input input);
}
