package dev.parlour.launcher.saves;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.history.Recording;

/**
 * The contents of one save file.
 *
 * @param wasTorn whether an unfinished last line had to be dropped
 */
public record Save(int format, PlayIdentity identity, Recording recording, PlayNotes notes, boolean wasTorn) {

    /** Returns the identity. For format 1, the missing parts are filled in from the installed game. */
    public PlayIdentity identityIn(GameEntry game) {
        return format == 1 ? identity.migrated(game) : identity;
    }
}
