package dev.parlour.launcher.ui.web;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;

/** Binds the web front end. */
public final class WebModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(WebFrontEnd.class);
    }

    /** Binds the server. It is installed only when the server starts. */
    static final class ServerModule extends AbstractModule {
        @Override
        protected void configure() {
            bind(WebServer.class);
            bind(MenuApi.class);
            bind(PlayApi.class).in(Scopes.SINGLETON);
        }
    }
}
