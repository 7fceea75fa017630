/**
 * Turns a map drawn in the Trizbort editor into a world's YAML, and lists whatever it can't carry over.
 * Not public API.
 */
@NullMarked
package dev.parlour.adventure.internal.trizbort;

import org.jspecify.annotations.NullMarked;
