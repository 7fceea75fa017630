/** The sniff rules: clues and flags, the solver, hints, and the generator of cities that need no guess. */
@NullMarked
package dev.parlour.city.internal.sniff;

import org.jspecify.annotations.NullMarked;
