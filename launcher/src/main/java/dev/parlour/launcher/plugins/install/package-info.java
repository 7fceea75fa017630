/**
 * Validates jars and world files, and installs them in or removes them from the home folder. Replaced and removed files
 * are kept, never deleted.
 */
@NullMarked
package dev.parlour.launcher.plugins.install;

import org.jspecify.annotations.NullMarked;
