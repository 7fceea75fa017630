/** Resolves a typed line to a command: command names, menu numbers, rewriting, and suggestions for typing errors. */
@NullMarked
package dev.parlour.core.internal.dispatch;

import org.jspecify.annotations.NullMarked;
