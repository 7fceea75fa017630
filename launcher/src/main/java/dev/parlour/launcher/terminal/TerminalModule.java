package dev.parlour.launcher.terminal;

import com.google.inject.AbstractModule;

/** Binds one of the front ends that only append lines. */
public final class TerminalModule extends AbstractModule {
    private final Mode mode;

    public TerminalModule(Mode mode) {
        this.mode = mode;
    }

    @Override
    protected void configure() {
        if (mode == Mode.JSON) {
            bind(FrontEnd.class).to(JsonLines.class);
        } else {
            install(new PlainModule());
            bind(FrontEnd.class).to(PlainMenu.class);
        }
    }
}
