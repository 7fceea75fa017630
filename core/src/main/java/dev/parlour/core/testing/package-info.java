/**
 * Plays a game without a screen, and checks that it keeps the contract. Start at {@link
 * dev.parlour.core.testing.GameKit}. Failures are {@link java.lang.AssertionError}s, so any test framework will do.
 */
@NullMarked
package dev.parlour.core.testing;

import org.jspecify.annotations.NullMarked;
