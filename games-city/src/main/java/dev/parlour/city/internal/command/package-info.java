/** The commands that a player can type. Each command is listed in the services file. */
@NullMarked
package dev.parlour.city.internal.command;

import org.jspecify.annotations.NullMarked;
