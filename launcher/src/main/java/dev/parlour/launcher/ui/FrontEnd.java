package dev.parlour.launcher.ui;

import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;

/** A user interface on the standard streams: plain lines, JSON lines or the full screen. */
public interface FrontEnd {

    /** Shows the menu, and plays what is chosen, until the player quits. */
    void menu() throws Failure;

    /** Plays one game until the player leaves it. */
    void play(PlayRequest request) throws Failure;
}
