package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Rules;
import dev.parlour.core.Status;
import java.util.ArrayList;
import java.util.List;

/** What a player reads when a play starts or is loaded. The page shows a glyph in brackets as its picture. */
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
        List<String> intro = new ArrayList<>(List.of(
                "Each box (b) hides cheese or a trap. Where Suzie the mouse starts or eats, a number counts the traps "
                        + "within two steps. Open only boxes that are proved safe.",
                "Move: w a s d or a click. Mark a box: flag ROW COLUMN or right click. h hints."));
        if (rules == Rules.WINTER) {
            intro.add("Her store is the score. A hint costs " + rules.hintPrice + " cheese, and a rescue from a trap "
                    + rules.rescuePrice + ".");
        }
        return List.copyOf(intro);
    }
}
