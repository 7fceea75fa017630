package dev.parlour.launcher.plugins;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.AbstractModule;
import com.google.inject.Scopes;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.launcher.plugins.jar.JarCopies;
import dev.parlour.launcher.plugins.loading.LoadedPlugins;
import dev.parlour.launcher.plugins.loading.Watchdog;
import java.nio.file.Path;
import java.util.List;

/**
 * Binds the {@link Catalog}, which is refreshed each time it is requested, and {@link PluginLeases} and {@link
 * JarInspector}. It depends only on {@code Folders}, so that jars can start loading before the rest of the launcher is
 * built.
 */
public final class PluginsModule extends AbstractModule {
    private final PluginSearchPath.Options options;

    public PluginsModule(List<Path> paths, boolean noPlugins) {
        options = new PluginSearchPath.Options(paths, noPlugins);
    }

    @Override
    protected void configure() {
        bind(PluginSearchPath.Options.class).toInstance(options);
        bind(JarCopies.TempFolder.class)
                .toInstance(new JarCopies.TempFolder(Path.of(System.getProperty("java.io.tmpdir"))));
        bind(Watchdog.Timer.class).toInstance(Uninterruptibles::getUninterruptibly);
        bind(PluginSearchPath.class);
        bind(JarCopies.class).in(Scopes.SINGLETON);
        bind(Watchdog.class);
        // This is not a singleton, because each inspection loads its jars in isolation.
        bind(LoadedPlugins.class);
        bind(InstalledPlugins.class).in(Scopes.SINGLETON);
        bind(Catalog.class).toProvider(InstalledPlugins.class);
        bind(PluginLeases.class);
        bind(JarInspector.class);
    }
}
