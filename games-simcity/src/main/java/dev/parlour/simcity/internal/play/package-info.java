/** What the sandbox and the town share: their state type, argument parsing, refusals, and the item queries. */
@NullMarked
package dev.parlour.simcity.internal.play;

import org.jspecify.annotations.NullMarked;
