/**
 * Converts a map from the Trizbort editor to a world in YAML, and reports anything that it can't convert. Not public
 * API.
 */
@NullMarked
package dev.parlour.adventure.internal.trizbort;

import org.jspecify.annotations.NullMarked;
