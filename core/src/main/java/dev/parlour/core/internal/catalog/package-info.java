/** What can be played: the games, commands and worlds that were found, each asked once to describe itself. */
@NullMarked
package dev.parlour.core.internal.catalog;

import org.jspecify.annotations.NullMarked;
