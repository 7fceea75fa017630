package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps the jars of a game in progress open, even if their files are replaced or deleted. */
public final class PluginLeases {

    @Inject
    PluginLeases() {}

    /**
     * Holds the jars of a game, its commands, its worlds and its bots. Call it before any other use of the entry.
     *
     * @throws GameFault if one of them has been replaced since the entry was made
     */
    public PluginLease hold(GameEntry entry) {
        List<PluginClassLoader> held = new ArrayList<>();
        AtomicBoolean open = new AtomicBoolean(true);
        PluginLease lease = () -> {
            if (open.getAndSet(false)) {
                held.forEach(PluginClassLoader::release);
            }
        };
        for (PluginClassLoader loader : loaders(entry)) {
            if (loader.retain()) {
                held.add(loader);
            } else {
                lease.close();
                throw new GameFault(loader.source() + " has just changed. Choose the game again.", null);
            }
        }
        return lease;
    }

    private static List<PluginClassLoader> loaders(GameEntry entry) {
        List<Object> providers = new ArrayList<>(List.of(entry.found().game()));
        entry.commands().forEach(found -> providers.add(found.command()));
        entry.worlds().forEach(found -> providers.add(found.world()));
        entry.bots().forEach(found -> providers.add(found.bot()));
        return providers.stream()
                .flatMap(provider -> PluginClassLoader.of(provider.getClass()).stream())
                .distinct()
                .toList();
    }
}
