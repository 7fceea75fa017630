/** The world file format, and the built-in worlds that are written in it. */
@NullMarked
package dev.parlour.simcity.internal.worldfile;

import org.jspecify.annotations.NullMarked;
