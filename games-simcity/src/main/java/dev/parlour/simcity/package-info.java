/**
 * SimCity as a Parlour game: its commands, worlds, view and snapshots, and the driver. Add-on commands act on a
 * {@link dev.parlour.simcity.City}.
 */
@NullMarked
package dev.parlour.simcity;

import org.jspecify.annotations.NullMarked;
