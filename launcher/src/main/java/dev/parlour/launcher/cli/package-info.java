/**
 * The command line. {@code Arguments} holds the common options and lists the subcommands, and each subcommand is one
 * class with its own words and options as fields.
 */
@NullMarked
package dev.parlour.launcher.cli;

import org.jspecify.annotations.NullMarked;
