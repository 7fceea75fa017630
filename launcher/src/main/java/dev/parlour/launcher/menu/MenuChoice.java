package dev.parlour.launcher.menu;

import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldGroup;

/** What a player has chosen in the menu. */
public sealed interface MenuChoice {

    record Play(PlayRequest request) implements MenuChoice {}

    /** A world to start by way of its {@link SetupForm}, named as {@link WorldFinder#named} takes it. */
    record SetUp(String gameId, String world) implements MenuChoice {}

    /** The levels of a pack that match a search, to be listed. */
    record Browse(String gameId, WorldGroup pack, String search) implements MenuChoice {}

    /** The plays and saves that match a search, to be listed from a {@link ContinueList}. */
    record ListSaves(String search) implements MenuChoice {}

    /** The line was not understood or can't be carried out, for this reason. */
    record Explain(String message) implements MenuChoice {}

    /** An install or an uninstall, for {@link MenuModel#apply}. The menu must be read again after it. */
    record Change(boolean isInstall, String argument) implements MenuChoice {}

    record OpenBrowser() implements MenuChoice {}

    record Help() implements MenuChoice {}

    record Quit() implements MenuChoice {}
}
