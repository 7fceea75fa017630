/**
 * The public API of a text adventure engine that knows no particular world.
 * Add-on commands act on {@link dev.parlour.adventure.AdventureState}.
 */
@NullMarked
package dev.parlour.adventure;

import org.jspecify.annotations.NullMarked;
