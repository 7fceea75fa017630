/** The front end for programs: one line of JSON out for each line in. */
@NullMarked
package dev.parlour.launcher.ui.json;

import org.jspecify.annotations.NullMarked;
