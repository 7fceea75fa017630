/** The free worlds, where items are added, moved and removed at will: state, commands, menu and snapshots. */
@NullMarked
package dev.parlour.simcity.internal.sandbox;

import org.jspecify.annotations.NullMarked;
