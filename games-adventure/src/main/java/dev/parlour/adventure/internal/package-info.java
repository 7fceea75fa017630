/**
 * The game and its built-in worlds, as the host finds them.
 * Nothing here or in the packages below is public API.
 */
@NullMarked
package dev.parlour.adventure.internal;

import org.jspecify.annotations.NullMarked;
