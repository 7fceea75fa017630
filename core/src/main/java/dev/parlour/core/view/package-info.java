/**
 * Immutable values that describe what a game displays. A {@link dev.parlour.core.view.View} is a list of panels, which
 * the host draws in the web page, in the full-screen terminal or as plain text. No method accepts or returns null.
 */
@NullMarked
package dev.parlour.core.view;

import org.jspecify.annotations.NullMarked;
