/**
 * Tools for testing a game without a user interface. Start with {@link dev.parlour.core.testing.GameKit}. Failures are
 * thrown as {@link java.lang.AssertionError}, so they work with any test framework.
 */
@NullMarked
package dev.parlour.core.testing;

import org.jspecify.annotations.NullMarked;
