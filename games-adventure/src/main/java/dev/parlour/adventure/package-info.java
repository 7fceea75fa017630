/**
 * A text adventure engine that knows no particular world: the rules, the commands and what the player sees.
 * Add-on commands act on {@link dev.parlour.adventure.AdventureState}.
 */
@NullMarked
package dev.parlour.adventure;

import org.jspecify.annotations.NullMarked;
