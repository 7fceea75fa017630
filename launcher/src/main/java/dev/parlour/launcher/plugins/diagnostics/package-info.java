/**
 * Explains what is wrong with a jar and how to fix it. {@code LoadErrors} covers failures during loading, and {@code
 * PackagingCheck} covers mistakes that loading does not detect.
 */
@NullMarked
package dev.parlour.launcher.plugins.diagnostics;

import org.jspecify.annotations.NullMarked;
