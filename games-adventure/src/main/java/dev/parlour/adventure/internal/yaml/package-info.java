/**
 * Reads a world from YAML that a person typed, and names the line and the fix of every fault.
 * Not public API.
 */
@NullMarked
package dev.parlour.adventure.internal.yaml;

import org.jspecify.annotations.NullMarked;
