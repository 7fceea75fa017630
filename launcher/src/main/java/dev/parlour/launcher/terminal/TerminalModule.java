package dev.parlour.launcher.terminal;

import com.google.inject.AbstractModule;
import com.google.inject.Singleton;
import com.google.inject.name.Names;

/** Binds the {@link FrontEnd}. */
public final class TerminalModule extends AbstractModule {
    /** Names the plain front end, for another one to fall back on. */
    public static final String PLAIN = "plain";

    private final Mode mode;

    public TerminalModule(Mode mode) {
        this.mode = mode;
    }

    @Override
    protected void configure() {
        if (mode == Mode.JSON) {
            bind(FrontEnd.class).to(JsonLines.class);
        } else {
            bind(Dialogue.class).in(Singleton.class);
            bind(PlainPlay.class);
            bind(MenuLines.class);
            bind(FrontEnd.class).to(PlainMenu.class);
            bind(FrontEnd.class).annotatedWith(Names.named(PLAIN)).to(PlainMenu.class);
        }
    }
}
