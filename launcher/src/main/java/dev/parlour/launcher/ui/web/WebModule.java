package dev.parlour.launcher.ui.web;

import com.google.inject.AbstractModule;

/** Binds the way into the browser. */
public final class WebModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Web.class);
    }
}
