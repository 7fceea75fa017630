package dev.parlour.launcher.saves;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.history.Recording;

/**
 * What one save file holds.
 *
 * @param wasTorn whether an unfinished last line had to be dropped
 */
public record Save(int format, PlayIdentity identity, Recording recording, PlayNotes notes, boolean wasTorn) {

    /** Returns the identity, completed from the installed game if the format did not hold all of it. */
    public PlayIdentity identityIn(GameEntry game) {
        return format == 1 ? identity.migrated(game) : identity;
    }
}
