/**
 * Reads a world from YAML that a person typed, and names the line and the cure of every fault.
 * Not offered to add-ons.
 */
@NullMarked
package dev.parlour.adventure.internal.yaml;

import org.jspecify.annotations.NullMarked;
