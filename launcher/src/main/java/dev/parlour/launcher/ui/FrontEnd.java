package dev.parlour.launcher.ui;

import dev.parlour.launcher.session.Table;
import dev.parlour.launcher.system.Failure;

/** A way to play on the standard streams. */
public interface FrontEnd {

    /** Sets a table up, which may take a while. */
    @FunctionalInterface
    interface Seating {
        Table open() throws Failure;
    }

    /** Shows the menu, and plays what is chosen, until the player quits. */
    void menu() throws Failure;

    /** Plays one game until the player leaves it. */
    void play(Seating seating) throws Failure;
}
