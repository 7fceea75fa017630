package dev.parlour.launcher.menu;

import com.google.inject.AbstractModule;
import com.google.inject.Scopes;
import dev.parlour.launcher.plugins.install.Installer;

/** Binds what the menus share. */
public final class MenuModule extends AbstractModule {

    @Override
    protected void configure() {
        bind(MenuModel.class);
        bind(SetupForms.class);
        bind(Installer.class);
        bind(SetupMemory.class).in(Scopes.SINGLETON);
    }
}
