package dev.parlour.launcher.ui.plain;

import com.google.inject.AbstractModule;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.Mode;
import dev.parlour.launcher.ui.json.JsonFrontEnd;

/** Binds one of the front ends that only append lines. */
public final class TerminalModule extends AbstractModule {
    private final Mode mode;

    public TerminalModule(Mode mode) {
        this.mode = mode;
    }

    @Override
    protected void configure() {
        if (mode == Mode.JSON) {
            bind(FrontEnd.class).to(JsonFrontEnd.class);
        } else {
            install(new PlainModule());
            bind(FrontEnd.class).to(PlainMenu.class);
        }
    }
}
