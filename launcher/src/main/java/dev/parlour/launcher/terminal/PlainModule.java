package dev.parlour.launcher.terminal;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;

/** Binds {@link PlainMenu}, which is one front end and another's stand-in. */
public final class PlainModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Dialogue.class).in(Scopes.SINGLETON);
        bind(PlainPlay.class);
        bind(MenuLines.class);
        bind(PlainMenu.class);
    }
}
