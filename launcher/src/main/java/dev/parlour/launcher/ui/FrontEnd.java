package dev.parlour.launcher.ui;

import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;

/** A way to play on the standard streams. */
public interface FrontEnd {

    /** Shows the menu, and plays what is chosen, until the player quits. */
    void menu() throws Failure;

    /** Plays one game until the player leaves it. */
    void play(PlayRequest request) throws Failure;
}
