package dev.parlour.launcher.ui.plain;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;

/** Binds the plain front end. The full screen needs it too, for a terminal that can't be taken over. */
public final class PlainModule extends AbstractModule {

    @Override
    protected void configure() {
        bind(PlainConsole.class).in(Scopes.SINGLETON);
        bind(PlainPlay.class);
        bind(PlainSetupForm.class);
        bind(PlainFrontEnd.class);
    }
}
