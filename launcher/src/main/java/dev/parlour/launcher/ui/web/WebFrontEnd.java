package dev.parlour.launcher.ui.web;

import com.google.inject.Injector;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Starts the web server and opens a browser. The server has a child injector, so that Parlour can start without loading
 * it.
 */
@Singleton
public final class WebFrontEnd {
    private static final Logger log = LoggerFactory.getLogger(WebFrontEnd.class);

    private final Injector injector;
    private final Streams streams;
    private @Nullable String address;

    @Inject
    WebFrontEnd(Injector injector, Streams streams) {
        this.streams = streams;
        this.injector = injector;
    }

    /** Starts the server if it is not running, and returns its address. It runs until Parlour ends. */
    public synchronized String serve(int port) throws Failure {
        if (address == null) {
            WebServer server =
                    injector.createChildInjector(new WebModule.ServerModule()).getInstance(WebServer.class);
            server.start(port);
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> server.stop().forEach(streams::error), "web-shutdown"));
            address = server.address();
        }
        return address;
    }

    /** Starts the server and a browser for the menu's "In a browser", and returns a message for the player. */
    public String openFromMenu() throws Failure {
        String served = serve(0);
        openBrowser(served);
        return "Parlour is in your browser until you quit here. If no window has opened, go to\n" + served;
    }

    /** Opens a URL in the default browser. A failure is only logged, because the URL has also been printed. */
    public static void openBrowser(String address) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start()
                    .getOutputStream()
                    .close();
        } catch (IOException e) {
            log.info("No browser could be opened: {}", e.getMessage());
        }
    }
}
