/**
 * What every front end needs to seat a player: a world from an id or a file, and a table that carries out the
 * playthrough's requests.
 */
@NullMarked
package dev.parlour.launcher.session;

import org.jspecify.annotations.NullMarked;
