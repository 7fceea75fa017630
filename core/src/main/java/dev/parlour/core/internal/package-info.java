/**
 * The layer between games and the launcher. Nothing under this package is public API, and any release may change it.
 * Every call into a jar's code goes through {@link dev.parlour.core.internal.Guard}.
 */
@NullMarked
package dev.parlour.core.internal;

import org.jspecify.annotations.NullMarked;
