package dev.parlour.launcher.session;

import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.plugins.PluginLease;
import dev.parlour.launcher.saves.Autosave;

/**
 * One open play, with what it holds on to.
 *
 * @param title the game and the world
 * @param world gives the world again for another seed; a resumed play knows only its text
 */
record Seat(
        Playthrough playthrough,
        String title,
        GameSessions.WorldChoice world,
        Turn welcome,
        Autosave autosave,
        PluginLease lease)
        implements AutoCloseable {

    @Override
    public void close() {
        try (lease) {
            autosave.close();
        }
    }
}
