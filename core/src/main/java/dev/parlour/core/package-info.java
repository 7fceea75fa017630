/**
 * The interfaces and values that a plugin uses to add a game, a command or a world to Parlour.
 *
 * <p>Implement {@link dev.parlour.core.Game}, {@link dev.parlour.core.Command} or {@link dev.parlour.core.World}, and
 * list the class in {@code META-INF/services}. "The host" means Parlour itself, which provides the menus, undo, saves
 * and user interfaces. No method accepts or returns null. Anything without a "Since" tag is part of API 1.
 */
@NullMarked
package dev.parlour.core;

import org.jspecify.annotations.NullMarked;
