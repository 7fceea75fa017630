/** Parses and validates a world in YAML. Every error has a line number and a fix. Not public API. */
@NullMarked
package dev.parlour.adventure.internal.yaml;

import org.jspecify.annotations.NullMarked;
