/**
 * Reads a plugin jar's manifest and services files. Each jar gets a class loader that reads private copies of the jar
 * and its libraries.
 */
@NullMarked
package dev.parlour.launcher.plugins.jar;

import org.jspecify.annotations.NullMarked;
