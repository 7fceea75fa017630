/** Wires the launcher together with Guice, and trains the class-data archive that makes it start quickly. */
@NullMarked
package dev.parlour.launcher.startup;

import org.jspecify.annotations.NullMarked;
