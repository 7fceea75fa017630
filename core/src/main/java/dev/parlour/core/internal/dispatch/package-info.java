/**
 * From a typed line to a command: the names that a play knows, menu numbers, rewriting, and suggestions for a mistyped
 * word.
 */
@NullMarked
package dev.parlour.core.internal.dispatch;

import org.jspecify.annotations.NullMarked;
