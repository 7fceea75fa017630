package dev.parlour.launcher.ui.plain;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;

/** Binds the plain front end. The full screen also needs it, as a fallback when raw mode is unavailable. */
public final class PlainModule extends AbstractModule {

    @Override
    protected void configure() {
        bind(PlainConsole.class).in(Scopes.SINGLETON);
        bind(PlainPlay.class);
        bind(PlainSetupForm.class);
        bind(PlainFrontEnd.class);
    }
}
