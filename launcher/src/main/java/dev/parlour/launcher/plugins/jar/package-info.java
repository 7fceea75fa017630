/** Reads what a plugin jar declares, and gives it a class loader over private copies of its files. */
@NullMarked
package dev.parlour.launcher.plugins.jar;

import org.jspecify.annotations.NullMarked;
