/**
 * The command line. {@code Arguments} holds the common options and lists the subcommands. Each subcommand is one class,
 * with a field for each of its parameters and options.
 */
@NullMarked
package dev.parlour.launcher.cli;

import org.jspecify.annotations.NullMarked;
