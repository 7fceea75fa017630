package dev.parlour.launcher.ui.web;

import dev.parlour.launcher.menu.ContinueList;
import dev.parlour.launcher.menu.MenuModel;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Provider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page's list of every play and save. Thread-safe. */
final class ContinueApi {
    private static final int PAGE = 30;

    /** A part of the list, and how many match in all. */
    record SavePageJson(List<MenuApi.SaveJson> saves, int total) {}

    record ChangeJson(String message) {}

    private final Provider<MenuModel> menus;
    private final PlayApi plays;
    private @Nullable ContinueList list;

    ContinueApi(Provider<MenuModel> menus, PlayApi plays) {
        this.menus = menus;
        this.plays = plays;
    }

    /** Returns the matches from an index on. The files are read again only on request, as the list is opened. */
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

    /** A tab that was closed in the middle of a play has left it open here. */
    private SaveInfo closed(String name) throws Failure {
        plays.leave(name);
        return list(false).called(name);
    }

    private synchronized ContinueList list(boolean rereads) {
        if (list == null || rereads) {
            list = menus.get().continueList();
        }
        return list;
    }
}
