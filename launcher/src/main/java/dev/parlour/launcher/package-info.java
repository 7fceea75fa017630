/**
 * The program's entry, where Guice wires the rest together. Nothing under this package is offered to plugins, and
 * nothing in it knows any game.
 */
@NullMarked
package dev.parlour.launcher;

import org.jspecify.annotations.NullMarked;
