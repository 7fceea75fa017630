/** The game's entry point. A world file opens as a sandbox or as a town, and each has its own commands. */
@NullMarked
package dev.parlour.simcity.internal;

import org.jspecify.annotations.NullMarked;
