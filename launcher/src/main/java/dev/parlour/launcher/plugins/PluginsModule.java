package dev.parlour.launcher.plugins;

import com.google.inject.AbstractModule;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.launcher.system.Folders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Binds the {@link Catalog}, which each request brings up to date, with {@link PluginLeases} and {@link JarInspector}. */
public final class PluginsModule extends AbstractModule {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private final Path builtIn;
    private final Copies copies = new Copies(Path.of(System.getProperty("java.io.tmpdir")));
    private final Plugins plugins;

    public PluginsModule(Folders folders, List<Path> extra, boolean noPlugins) {
        List<Path> usual = noPlugins
                ? List.of()
                : List.of(folders.script().resolve("plugins"), folders.home().resolve("plugins"));
        builtIn = folders.games();
        plugins = new Plugins(new Places(builtIn, extra, usual), folders.home().resolve("worlds"), newShelf());
    }

    /** Starts to load the jars on another thread, which takes about as long as Guice does to wire the rest. */
    public void loadEarly() {
        new Thread(this::loadAndTidy, "early-loading").start();
    }

    private void loadAndTidy() {
        plugins.catalog();
        copies.sweep();
    }

    @Override
    protected void configure() {
        bind(Catalog.class).toProvider(plugins::catalog);
        bind(PluginLeases.class).toInstance(new PluginLeases());
        bind(JarInspector.class).toProvider(() -> new JarInspector(builtIn, plugins, this::newShelf));
    }

    private Shelf newShelf() {
        return new Shelf(copies, new Watchdog(TIME_LIMIT));
    }
}
