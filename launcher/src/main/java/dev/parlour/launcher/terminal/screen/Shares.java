package dev.parlour.launcher.terminal.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.play.internal.Turn;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.View;
import java.util.List;

/** Shares a game's rows between the dashboard and the transcript. */
final class Shares {
    private static final int LEAST_TRANSCRIPT = 3;
    private static final int LEAST_PROSE = 6;

    /** A frame around a map's current place and its neighbours to the north and south. */
    private static final int NEIGHBOURHOOD = 9;

    private Shares() {}

    /**
     * Returns the most rows for the dashboard: nearly all if the game is played there, and half if it is read. An
     * opening gets the rows that it needs as far as they can be spared, since it tells a new player the rules.
     */
    static int ofDashboard(Screen.Size size, List<Choice> choices, View view, boolean takesKeys, Turn opening) {
        int room = size.height() - Picture.FIXED_ROWS - new ChoiceBar(choices, size).height();
        boolean isPlayedThere =
                takesKeys || view.panels().stream().anyMatch(panel -> panel instanceof Board || panel instanceof Scene);
        int usual = isPlayedThere
                ? room - Math.max(LEAST_TRANSCRIPT, room / 6)
                : Math.max((room - 1) / 2, Math.min(NEIGHBOURHOOD, room - LEAST_PROSE));
        return Math.min(usual, Math.max(NEIGHBOURHOOD, room - Transcript.rows(opening, size.width() - 2)));
    }
}
