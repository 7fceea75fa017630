/**
 * An adventure world as immutable data: locations, exits, locks and objects, which refer to one another by id, and
 * the nouns that they answer to. It knows neither a file format nor a play. Not public API.
 */
@NullMarked
package dev.parlour.adventure.internal.world;

import org.jspecify.annotations.NullMarked;
