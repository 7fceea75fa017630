package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;

/**
 * A subcommand, which must be listed in {@link Arguments}. picocli sets the fields for its parameters and options.
 * Those determine how the launcher is wired, so Guice sets the {@code @Inject} fields later, just before {@link #run}.
 */
public interface Subcommand {

    /** Rejects invalid combinations of parameters and options that picocli's annotations can't express. */
    default void validate() throws Failure {}

    /** Returns whether plugins should be loaded in the background while Guice starts. */
    default boolean needsGames() {
        return true;
    }

    void run() throws Failure;
}
