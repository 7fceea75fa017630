package dev.parlour.adventure.internal.world;

/** An object that a player can carry. Its description may be empty. */
public record Thing(String id, String name, String description) {}
