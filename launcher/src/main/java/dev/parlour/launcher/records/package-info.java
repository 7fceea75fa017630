/** The player's results: an append-only log of plays and endings, and the totals and bests that follow from it. */
@NullMarked
package dev.parlour.launcher.records;

import org.jspecify.annotations.NullMarked;
