package dev.parlour.launcher.plugins.loading;

import dev.parlour.core.Game;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.launcher.plugins.diagnostics.LoadErrors;
import dev.parlour.launcher.plugins.jar.JarCopies;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Caches the loaded jars. A jar is opened again only when it, one of its libraries or the game that it extends changes.
 */
public final class LoadedPlugins {
    private final JarCopies copies;
    private final Watchdog watchdog;
    private final Map<Path, Plugin> plugins = new HashMap<>();

    public LoadedPlugins(JarCopies copies, Watchdog watchdog) {
        this.copies = copies;
        this.watchdog = watchdog;
    }

    /** Returns the canonical path of a file, which is the same for every link or relative path that leads to it. */
    public static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file.toAbsolutePath().normalize();
        }
    }

    /**
     * Loads these files and unloads all others. Returns the plugins in load order: games in the given order, then
     * add-ons.
     */
    public List<Plugin> update(List<Path> files) {
        Map<Path, Path> givenPaths = new LinkedHashMap<>();
        files.forEach(file -> givenPaths.putIfAbsent(realPath(file), file));
        for (Plugin plugin : List.copyOf(plugins.values())) {
            PluginJar jar = plugin.jar();
            if (!jar.givenPath().equals(givenPaths.get(jar.path())) || !jar.isCurrent()) {
                plugins.remove(jar.path());
                plugin.release();
            }
        }
        LoadOrder order = new LoadOrder();
        List<Plugin> waiting = new ArrayList<>();
        givenPaths.forEach((path, givenPath) -> {
            Plugin plugin = plugins.computeIfAbsent(path, key -> Plugin.notLoaded(new PluginJar(path, givenPath)));
            PluginJar jar = plugin.jar();
            if (jar.refusal().isPresent()) {
                order.add(plugin);
            } else if (jar.declares(Game.class) && jar.extendedGameId().isEmpty()) {
                order.add(load(plugin, Optional.empty(), order));
            } else {
                waiting.add(plugin);
            }
        });
        // An add-on may provide a game that another add-on extends, so repeat until nothing more loads.
        boolean progress = true;
        while (progress) {
            progress = waiting.removeIf(addOn -> loadAddOn(addOn, order));
        }
        waiting.forEach(addOn -> order.add(unload(addOn)));
        return order.plugins;
    }

    public void unloadAll() {
        update(List.of());
    }

    /** Loads an add-on, or returns false if the game that it extends is not there yet. */
    private boolean loadAddOn(Plugin addOn, LoadOrder order) {
        Optional<String> id = addOn.jar().extendedGameId();
        Optional<PluginClassLoader> game = id.map(order.games::get);
        boolean ready = id.isEmpty() || game.isPresent();
        if (ready) {
            order.add(load(addOn, game, order));
        }
        return ready;
    }

    /** Loads the plugin as an extension of this game, unless it is already loaded that way. */
    private Plugin load(Plugin plugin, Optional<PluginClassLoader> game, LoadOrder order) {
        if (plugin.loader()
                .filter(own -> own.extendedGames().findFirst().equals(game))
                .isPresent()) {
            return plugin;
        }

        PluginJar jar = unload(plugin).jar();

        LoadErrors errors = new LoadErrors(jar, order::gameWithClass);
        return remember(new ProviderLoader(jar, copies.open(jar, game), watchdog, errors).load());
    }

    /** Returns the plugin without a class loader. */
    private Plugin unload(Plugin plugin) {
        if (plugin.loader().isEmpty()) {
            return plugin;
        }
        plugin.release();
        return remember(Plugin.notLoaded(plugin.jar()));
    }

    private Plugin remember(Plugin plugin) {
        plugins.put(plugin.jar().path(), plugin);
        return plugin;
    }

    /** The plugins that have been loaded so far, and the class loader of the first game with each id. */
    private static final class LoadOrder {
        private final List<Plugin> plugins = new ArrayList<>();
        private final Map<String, PluginClassLoader> games = new LinkedHashMap<>();

        void add(Plugin plugin) {
            plugins.add(plugin);
            for (FoundGame game : plugin.games()) {
                games.putIfAbsent(game.info().id(), plugin.loader().orElseThrow());
            }
        }

        Optional<String> gameWithClass(String className) {
            return games.entrySet().stream()
                    .filter(game -> game.getValue().containsClass(className))
                    .map(Map.Entry::getKey)
                    .findFirst();
        }
    }
}
