package dev.parlour.adventure.internal.world;

import java.util.List;

/**
 * Something that a person can be asked about.
 *
 * @param names what a player may call it, the main one first
 * @param after the ids of the actions that must have been done before it can be raised
 */
public record Topic(List<String> names, String text, List<String> after) {}
