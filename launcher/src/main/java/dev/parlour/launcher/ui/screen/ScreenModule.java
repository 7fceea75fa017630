package dev.parlour.launcher.ui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.AbstractModule;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.plain.PlainModule;
import dev.parlour.launcher.ui.screen.panels.Palette;
import dev.parlour.launcher.ui.screen.panels.Theme;

/** Binds the full screen as the {@link FrontEnd}. */
public final class ScreenModule extends AbstractModule {
    private final Streams streams;
    private final TerminalOpener terminalOpener;

    public ScreenModule(Streams streams, TerminalOpener terminalOpener) {
        this.streams = streams;
        this.terminalOpener = terminalOpener;
    }

    @Override
    protected void configure() {
        install(new PlainModule());
        bind(TerminalOpener.class).toInstance(terminalOpener);
        bind(Theme.class)
                .toInstance(Theme.of(
                        Palette.of(System.getenv()),
                        TerminalOpener.charset(streams).equals(UTF_8)));
        bind(FrontEnd.class).to(ScreenFrontEnd.class);
    }
}
