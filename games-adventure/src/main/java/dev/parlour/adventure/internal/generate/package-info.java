/**
 * Writes the text of a new world from a seed.
 * The same seed always gives the same text.
 */
@NullMarked
package dev.parlour.adventure.internal.generate;

import org.jspecify.annotations.NullMarked;
