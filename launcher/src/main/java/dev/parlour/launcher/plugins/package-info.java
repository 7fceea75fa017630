/**
 * Finds plugin jars and world files, and builds the catalog from them. The built-in games are loaded in the same way as
 * any other plugin.
 */
@NullMarked
package dev.parlour.launcher.plugins;

import org.jspecify.annotations.NullMarked;
