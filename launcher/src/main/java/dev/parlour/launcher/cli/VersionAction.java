package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;

/** Prints the version. */
final class VersionAction implements Action {
    private final Streams streams;

    @Inject
    VersionAction(Streams streams) {
        this.streams = streams;
    }

    @Override
    public int run() {
        streams.println("Parlour " + getClass().getPackage().getImplementationVersion());
        return 0;
    }
}
