package dev.parlour.launcher.saves;

import dev.parlour.core.Status;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.core.internal.play.Playthrough;

/**
 * What one save file holds.
 *
 * @param title the game and the world, as the player reads them
 */
public record Save(String gameId, String title, Status status, Recording recording) {

    /** Returns a play as it stands. */
    public static Save of(Playthrough play, String title) {
        return new Save(play.setup().entry().info().id(), title, play.status(), play.recording());
    }
}
