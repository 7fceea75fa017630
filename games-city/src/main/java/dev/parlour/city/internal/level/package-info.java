/** A city's squares and paths, and reading and writing level files. It depends on nothing else in the game. */
@NullMarked
package dev.parlour.city.internal.level;

import org.jspecify.annotations.NullMarked;
