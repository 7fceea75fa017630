package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.web.WebFrontEnd;
import jakarta.inject.Inject;

/** Serves the page until Parlour is stopped. */
final class WebAction implements Action {
    private final Arguments arguments;
    private final WebFrontEnd web;
    private final Streams streams;

    @Inject
    WebAction(Arguments arguments, WebFrontEnd web, Streams streams) {
        this.arguments = arguments;
        this.web = web;
        this.streams = streams;
    }

    @Override
    public int run() throws Failure {
        String address = web.serve(arguments.port());
        streams.println(address);
        streams.println("Parlour is at this address until you press Ctrl-C. Every move is saved as you play.");
        streams.flush();
        if (!arguments.noOpen()) {
            WebFrontEnd.openBrowser(address);
        }
        try {
            Thread.currentThread().join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }
}
