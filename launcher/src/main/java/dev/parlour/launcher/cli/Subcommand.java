package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;

/**
 * One subcommand, listed in {@link Arguments}. picocli fills the fields that hold its words and options. Those decide
 * how the launcher is wired, so Guice fills its {@code @Inject} fields afterwards, just before {@link #run}.
 */
public interface Subcommand {

    /** Refuses a combination of words and options that picocli's annotations can't rule out. */
    default void validate() throws Failure {}

    /** Returns whether the plugins should start loading while Guice does. */
    default boolean needsGames() {
        return true;
    }

    void run() throws Failure;
}
