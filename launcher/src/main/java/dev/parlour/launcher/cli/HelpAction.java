package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;

/** Prints the verbs and the options. */
final class HelpAction implements Action {
    private final Folders folders;
    private final Streams streams;

    @Inject
    HelpAction(Folders folders, Streams streams) {
        this.folders = folders;
        this.streams = streams;
    }

    @Override
    public int run() {
        streams.println("Parlour: a game collection that anyone extends by dropping in a jar.\n\nUsage:");
        for (Verb verb : Verb.values()) {
            if (!verb.summary.isEmpty()) {
                row(verb.synopsis(), verb.summary);
            }
        }
        streams.println("\nOptions, before or after the command:");
        for (Option option : Option.values()) {
            row(option.synopsis(), option.summary);
        }
        streams.println("\nThe home folder is " + folders.home());
        return 0;
    }

    private void row(String left, String right) {
        streams.println("  " + left + " ".repeat(Math.max(1, 27 - left.length())) + right);
    }
}
