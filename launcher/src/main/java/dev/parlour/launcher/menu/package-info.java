/** What every menu lists, what a typed line picks from it, and the form for options and seats. */
@NullMarked
package dev.parlour.launcher.menu;

import org.jspecify.annotations.NullMarked;
