package dev.parlour.launcher.plugins;

import com.google.inject.AbstractModule;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.launcher.plugins.loading.Watchdog;

/** Binds the {@link Catalog}, which is refreshed on each request, and {@link PluginLeases} and {@link JarInspector}. */
public final class PluginsModule extends AbstractModule {
    private final InstalledPlugins installed;

    /** Takes the plugins as an instance, so that the jars can load while Guice starts. */
    public PluginsModule(InstalledPlugins installed) {
        this.installed = installed;
    }

    @Override
    protected void configure() {
        bind(InstalledPlugins.class).toInstance(installed);
        bind(Catalog.class).toProvider(installed);
        bind(PluginSearchPath.class).toInstance(installed.searchPath());
        bind(Watchdog.class).toInstance(installed.watchdog());
        bind(PluginLeases.class);
        bind(JarInspector.class);
    }
}
