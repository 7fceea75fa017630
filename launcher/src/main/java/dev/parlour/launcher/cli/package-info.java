/**
 * The command line: its verbs and options, and one action for each verb. An action finds what was named and hands it to
 * a front end.
 */
@NullMarked
package dev.parlour.launcher.cli;

import org.jspecify.annotations.NullMarked;
