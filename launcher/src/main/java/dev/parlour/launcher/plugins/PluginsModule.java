package dev.parlour.launcher.plugins;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import dev.parlour.core.play.internal.Catalog;
import dev.parlour.launcher.system.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Binds the {@link Catalog} of discovered games, commands and worlds. */
public final class PluginsModule extends AbstractModule {
    private final List<Path> extra;
    private final boolean noPlugins;

    public PluginsModule(List<Path> extra, boolean noPlugins) {
        this.extra = extra;
        this.noPlugins = noPlugins;
    }

    @Provides
    @Singleton
    Plugins plugins(Folders folders) {
        List<Path> places = new ArrayList<>(List.of(folders.games()));
        if (!noPlugins) {
            places.add(folders.script().resolve("plugins"));
            places.add(folders.home().resolve("plugins"));
        }
        places.addAll(extra);
        return new Plugins(places);
    }

    @Provides
    Catalog catalog(Plugins plugins) {
        return plugins.catalog();
    }
}
