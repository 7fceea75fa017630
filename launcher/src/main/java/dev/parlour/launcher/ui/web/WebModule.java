package dev.parlour.launcher.ui.web;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;

/** Binds the way into the browser. */
public final class WebModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(WebFrontEnd.class);
    }

    /** Binds the server, once it is asked for. */
    static final class ServerModule extends AbstractModule {
        @Override
        protected void configure() {
            bind(WebServer.class);
            bind(MenuApi.class);
            bind(PlayApi.class).in(Scopes.SINGLETON);
        }
    }
}
