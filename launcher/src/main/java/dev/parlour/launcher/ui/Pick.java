package dev.parlour.launcher.ui;

import dev.parlour.launcher.ui.FrontEnd.Seating;

/** What a player wants of the menu. */
public sealed interface Pick {
    record Play(Seating seating) implements Pick {}

    /** The line led nowhere, and this is why. */
    record Say(String message) implements Pick {}

    record Browse() implements Pick {}

    record Help() implements Pick {}

    record Quit() implements Pick {}
}
