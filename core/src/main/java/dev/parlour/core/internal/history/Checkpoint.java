package dev.parlour.core.internal.history;

/** A game's snapshot of the state after the first {@code position} entries of a journal. */
public record Checkpoint(int position, String text) {}
