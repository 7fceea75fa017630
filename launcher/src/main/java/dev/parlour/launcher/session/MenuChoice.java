package dev.parlour.launcher.session;

/** What a player wants of the menu. */
public sealed interface MenuChoice {

    record Play(PlayRequest request) implements MenuChoice {}

    /** The line led nowhere, and this is why. */
    record Explain(String message) implements MenuChoice {}

    record OpenBrowser() implements MenuChoice {}

    record Help() implements MenuChoice {}

    record Quit() implements MenuChoice {}
}
