package dev.parlour.launcher.ui.web;

import dev.parlour.launcher.menu.ContinueList;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Provider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists, renames and deletes saves for the page. Thread-safe. */
final class ContinueApi {
    private static final int PAGE = 30;

    /** One page of results, and the total number of matches. */
    record SavePageJson(List<MenuApi.SaveJson> saves, int total) {}

    record ChangeJson(String message) {}

    private final Provider<MenuModel> menus;
    private final PlayApi plays;
    private @Nullable ContinueList list;

    ContinueApi(Provider<MenuModel> menus, PlayApi plays) {
        this.menus = menus;
        this.plays = plays;
    }

    /**
     * Returns the matches from an index on. The list is cached, and is read from disk again only if {@code rereads}.
     */
    SavePageJson page(String search, int from, boolean rereads) {
        List<SaveInfo> found = list(rereads).search(search);
        return new SavePageJson(
                found.stream().skip(from).limit(PAGE).map(MenuApi.SaveJson::of).toList(), found.size());
    }

    ChangeJson delete(String name) throws Failure {
        return new ChangeJson(list(false).delete(closed(name)));
    }

    ChangeJson rename(String name, String newName) throws Failure {
        return new ChangeJson(list(false).rename(closed(name), newName));
    }

    /** Closes a play and returns its save. A tab that was closed mid-game leaves its play open on the server. */
    private SaveInfo closed(String name) throws Failure {
        plays.leave(name);
        return list(false).byName(name);
    }

    private synchronized ContinueList list(boolean rereads) {
        if (list == null || rereads) {
            list = menus.get().continueList();
        }
        return list;
    }
}
