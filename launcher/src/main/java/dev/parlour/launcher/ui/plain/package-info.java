/** The front end that only appends lines of text, for pipes, dumb terminals and screen readers. */
@NullMarked
package dev.parlour.launcher.ui.plain;

import org.jspecify.annotations.NullMarked;
