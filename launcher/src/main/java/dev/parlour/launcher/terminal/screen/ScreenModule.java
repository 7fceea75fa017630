package dev.parlour.launcher.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.AbstractModule;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.terminal.FrontEnd;
import dev.parlour.launcher.terminal.paint.Theme;
import java.util.Map;

/** Binds the full screen, in place of the plain {@link FrontEnd}. */
public final class ScreenModule extends AbstractModule {
    private final Streams streams;
    private final Map<String, String> environment;

    public ScreenModule(Streams streams, Map<String, String> environment) {
        this.streams = streams;
        this.environment = environment;
    }

    /** Returns whether a person is at a terminal that can move its cursor. Asking loads nothing of JLine. */
    public boolean suitsTerminal() {
        // Windows consoles have no TERM.
        String term =
                environment.getOrDefault("TERM", System.getProperty("os.name").startsWith("Windows") ? "windows" : "");
        return streams.isTerminal() && !term.isEmpty() && !term.startsWith("dumb");
    }

    @Override
    protected void configure() {
        boolean colour = environment.getOrDefault("NO_COLOR", "").isEmpty();
        bind(Theme.class).toInstance(Theme.of(colour, streams.charset().equals(UTF_8)));
        bind(FrontEnd.class).to(FullScreen.class);
    }
}
