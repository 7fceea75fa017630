package dev.parlour.core;

/**
 * A verb that a player can type. One instance serves every play, so keep no state in it.
 *
 * <p>The words {@code help}, {@code undo}, {@code redo}, {@code restart}, {@code save}, {@code load} and {@code quit}
 * are the host's. A game's own jar may take over {@code undo}, which turns the host's undo and redo off for that game.
 *
 * @param <S> the states that it acts on
 */
public interface Command<S extends State> {

    /** Returns the kind of state it needs: the command is offered in every game whose state is one. */
    Class<S> stateType();

    /** Returns its names, help line and keys. */
    Usage usage();

    /**
     * Carries the command out, on a game that is still being played unless it is {@linkplain Usage#readOnly read-only}.
     *
     * <p>Answer bad arguments with {@link Reply#refused}. If this method throws, the host rebuilds the state, so a long
     * loop may simply throw {@link java.util.concurrent.CancellationException} once its thread is interrupted.
     */
    Reply run(S state, Input input);
}
