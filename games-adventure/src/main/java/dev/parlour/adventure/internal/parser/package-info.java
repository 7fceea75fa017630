/**
 * Parses a typed line, resolves its directions, locations and things, and calls the rules. It asks a question if the
 * line is ambiguous.
 */
@NullMarked
package dev.parlour.adventure.internal.parser;

import org.jspecify.annotations.NullMarked;
