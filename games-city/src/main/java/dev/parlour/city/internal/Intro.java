package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Rules;
import dev.parlour.core.Status;
import java.util.List;

/**
 * The introduction that is shown when a game starts or is loaded. The web page replaces {@code (b)} with its picture.
 */
public final class Intro {
    private Intro() {}

    public static List<String> of(PlayState play) {
        if (play.status() != Status.PLAYING) {
            return List.of();
        }
        Rules rules = play.level().rules();
        if (rules == Rules.CLASSIC) {
            return List.of(
                    "Suzie the mouse (s) needs cheese for the winter. Walk her into a box (b) to open it, and find "
                            + (play.cheeseTotal() == 1 ? "the one cheese" : "all " + play.cheeseTotal() + " cheeses")
                            + " to win. Any other box hides a trap, which ends the game.",
                    "Move with w (up), a (left), s (down) and d (right). Undo with u, up to five moves back.");
        }
        if (rules == Rules.GUIDED) {
            return List.of(
                    "Each box (b) hides cheese or a trap, and Suzie the mouse wants all the cheese. Move her with "
                            + "the arrows, w a s d or a click. No trap can hurt her here.");
        }
        // With a world's blurb, these two lines fill the three rows that an 80 by 24 terminal has for a reply.
        return List.of(
                "Each box (b) hides cheese or a trap. "
                        + (rules == Rules.WINTER
                                ? "A hint costs " + rules.hintPrice + " cheese, and a rescue " + rules.rescuePrice + "."
                                : "Use the numbers to find all the cheese."),
                "Move: w a s d or a click. Mark a box: flag ROW COLUMN or right click. h hints.");
    }
}
