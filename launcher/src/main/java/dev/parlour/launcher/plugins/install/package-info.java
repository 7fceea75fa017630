/** Checks jars and world files, puts them in the home folder, and takes them out again. No file is ever lost by it. */
@NullMarked
package dev.parlour.launcher.plugins.install;

import org.jspecify.annotations.NullMarked;
