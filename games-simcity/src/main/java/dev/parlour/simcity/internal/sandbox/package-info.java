/** The sandbox, where the player adds, moves and removes items freely: state, commands, menu and snapshots. */
@NullMarked
package dev.parlour.simcity.internal.sandbox;

import org.jspecify.annotations.NullMarked;
