package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;

/** What one verb of the command line does. */
public interface Action {

    /** Does it, and returns the exit status. */
    int run() throws Failure;
}
