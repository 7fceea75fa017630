/**
 * What the launcher gets from the machine: its folders, the standard streams and the log. Only this package and Main
 * touch System.
 */
@NullMarked
package dev.parlour.launcher.system;

import org.jspecify.annotations.NullMarked;
