package dev.parlour.launcher.session;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.plugins.PluginLease;
import dev.parlour.launcher.saves.Autosave;

/**
 * One play, with the file and the jars that it holds on to.
 *
 * @param world gives the world again for another seed; a resumed play knows only its text
 * @param welcome what the player reads first
 */
record OpenPlay(
        Playthrough playthrough,
        Title title,
        PlayRequest.WorldSource world,
        Turn welcome,
        Autosave autosave,
        PluginLease lease)
        implements AutoCloseable {

    GameEntry game() {
        return playthrough.setup().entry();
    }

    @Override
    public void close() {
        try (lease) {
            autosave.close();
        }
    }
}
