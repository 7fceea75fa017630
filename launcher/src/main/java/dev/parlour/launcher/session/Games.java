package dev.parlour.launcher.session;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.system.Failure;
import java.util.List;
import java.util.Optional;

/** Finds a game by what a player calls it. */
public final class Games {
    private Games() {}

    /** Returns the game with this id or title, whatever its letter case and spaces. */
    public static Optional<GameEntry> find(Catalog catalog, String name) {
        return catalog.game(name)
                .or(() -> catalog.games().stream()
                        .filter(game -> game.info().title().replace(" ", "").equalsIgnoreCase(name.replace(" ", "")))
                        .findFirst());
    }

    /** Returns the game as {@link #find} does, or says which games there are. */
    public static GameEntry named(Catalog catalog, String name) throws Failure {
        List<String> ids = ids(catalog);
        return find(catalog, name)
                .orElseThrow(() -> Failure.wrongUsage("There is no game " + Suggestions.quote(name) + "."
                        + Suggestions.suggestion(name, ids)
                        + (ids.isEmpty() ? " None is installed." : " The games are: " + String.join(", ", ids) + ".")
                        + (catalog.problems().isEmpty()
                                ? ""
                                : " Some files were refused; \"parlour list\" says why.")));
    }

    public static List<String> ids(Catalog catalog) {
        return catalog.games().stream().map(game -> game.info().id()).toList();
    }
}
