package dev.parlour.launcher.ui.plain;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;
import dev.parlour.launcher.ui.MenuLines;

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
