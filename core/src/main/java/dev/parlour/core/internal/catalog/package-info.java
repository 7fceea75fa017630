/** The catalog of discovered games, commands, worlds and bots, with their metadata cached. */
@NullMarked
package dev.parlour.core.internal.catalog;

import org.jspecify.annotations.NullMarked;
