/** Creates the games, commands and worlds of each jar under a time limit, and reloads the jars that change. */
@NullMarked
package dev.parlour.launcher.plugins.loading;

import org.jspecify.annotations.NullMarked;
