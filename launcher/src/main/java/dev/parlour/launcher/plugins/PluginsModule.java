package dev.parlour.launcher.plugins;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import dev.parlour.core.play.internal.Catalog;
import dev.parlour.launcher.system.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Binds the {@link Catalog}, which each request brings up to date, with {@link Leases} and {@link JarInspector}. */
public final class PluginsModule extends AbstractModule {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private final List<Path> extra;
    private final boolean noPlugins;

    public PluginsModule(List<Path> extra, boolean noPlugins) {
        this.extra = extra;
        this.noPlugins = noPlugins;
    }

    @Provides
    @Singleton
    Plugins plugins(Folders folders) {
        List<Path> usual = noPlugins
                ? List.of()
                : List.of(folders.script().resolve("plugins"), folders.home().resolve("plugins"));
        return new Plugins(
                new Places(folders.games(), extra, usual), folders.home().resolve("worlds"), newShelf());
    }

    @Provides
    Catalog catalog(Plugins plugins) {
        return plugins.catalog();
    }

    @Provides
    Leases leases() {
        return new Leases();
    }

    @Provides
    JarInspector inspector(Folders folders, Plugins plugins) {
        return new JarInspector(folders.games(), plugins, PluginsModule::newShelf);
    }

    private static Shelf newShelf() {
        return new Shelf(new Copies(Path.of(System.getProperty("java.io.tmpdir"))), new Watchdog(TIME_LIMIT));
    }
}
