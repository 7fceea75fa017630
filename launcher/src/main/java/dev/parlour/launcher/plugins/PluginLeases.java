package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps the jars of a game in play open, whatever happens to their files. */
public final class PluginLeases {

    /**
     * Holds the jars of a game, its commands and its worlds. Call it before any other use of the listing.
     *
     * @throws GameFault if one of them has been replaced since the listing was made
     */
    public PluginLease hold(GameEntry listing) {
        List<PluginLoader> held = new ArrayList<>();
        AtomicBoolean open = new AtomicBoolean(true);
        PluginLease lease = () -> {
            if (open.getAndSet(false)) {
                held.forEach(PluginLoader::release);
            }
        };
        for (PluginLoader loader : loaders(listing)) {
            boolean retained = loader.retain();
            if (retained) {
                held.add(loader);
            }
            if (!retained || !loader.pin()) {
                lease.close();
                throw new GameFault(loader.source() + " has just changed. Choose the game again.", null);
            }
        }
        return lease;
    }

    private static List<PluginLoader> loaders(GameEntry listing) {
        List<Object> providers = new ArrayList<>(List.of(listing.found().game()));
        listing.commands().forEach(found -> providers.add(found.command()));
        listing.worlds().forEach(found -> providers.add(found.world()));
        return providers.stream()
                .flatMap(provider -> PluginLoader.of(provider.getClass()).stream())
                .distinct()
                .toList();
    }
}
