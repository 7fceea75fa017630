/** Finds jars and turns them into the catalog. The built-in games come by the same route as anyone else's. */
@NullMarked
package dev.parlour.launcher.plugins;

import org.jspecify.annotations.NullMarked;
