/** Tells an author what is wrong with a jar, and how to fix it. */
@NullMarked
package dev.parlour.launcher.plugins.diagnostics;

import org.jspecify.annotations.NullMarked;
