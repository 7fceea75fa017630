package dev.parlour.launcher.terminal;

import dev.parlour.launcher.terminal.FrontEnd.Seating;

/** What a player wants of the menu. */
public sealed interface Pick {
    record Play(Seating seating) implements Pick {}

    /** The line led nowhere, and this is why. */
    record Say(String message) implements Pick {}

    record Browse() implements Pick {}

    record Help() implements Pick {}

    record Quit() implements Pick {}
}
