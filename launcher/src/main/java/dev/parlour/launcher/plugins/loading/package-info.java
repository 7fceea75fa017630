/**
 * Creates the games, commands, worlds and bots of each jar, with a timeout. {@code LoadedPlugins} caches the results
 * and reloads the jars that change.
 */
@NullMarked
package dev.parlour.launcher.plugins.loading;

import org.jspecify.annotations.NullMarked;
