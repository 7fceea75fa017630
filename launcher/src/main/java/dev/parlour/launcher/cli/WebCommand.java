package dev.parlour.launcher.cli;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.web.WebFrontEnd;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Serves the web page until Parlour is stopped. */
@Command(name = "web", description = "Show the same menu in a browser")
final class WebCommand implements Subcommand {
    static final class PortConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String typed) throws Failure {
            if (!typed.matches("[0-9]{1,5}") || Integer.parseInt(typed) > 0xFFFF) {
                throw Failure.wrongUsage("--port takes a number up to 65535, not " + Suggestions.quote(typed) + ".");
            }
            return Integer.valueOf(typed);
        }
    }

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = PortConverter.class,
            description = "The port to serve the page on (default: any free port)")
    int port;

    @Option(names = "--no-open", description = "Serve the page without opening a browser")
    boolean noOpen;

    @Inject
    WebFrontEnd web;

    @Inject
    Streams streams;

    @Override
    public void run() throws Failure {
        String address = web.serve(port);
        streams.println(address);
        streams.println("Parlour is at this address until you press Ctrl-C. Every move is saved as you play.");
        streams.flush();
        if (!noOpen) {
            WebFrontEnd.openBrowser(address);
        }
        try {
            Thread.currentThread().join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
