/**
 * What a game is made of. Implement {@link dev.parlour.core.Game}, {@link dev.parlour.core.Command} or
 * {@link dev.parlour.core.World} and name the class in {@code META-INF/services}. Nothing here takes or returns null.
 */
@NullMarked
package dev.parlour.core;

import org.jspecify.annotations.NullMarked;
