package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.View;
import java.util.List;

/** Divides the screen's rows between the panels and the transcript. */
final class RowBudget {
    /** The rows that are always there: the header, the transcript's rule, the command line and the keys. */
    static final int FIXED_ROWS = 4;

    private static final int LEAST_TRANSCRIPT = 3;
    private static final int LEAST_PROSE = 6;

    /** A frame around a map's current place and its neighbours to the north and south. */
    private static final int NEIGHBOURHOOD = 9;

    /** A frame around a map's current place and the ways out of it. */
    private static final int ONE_PLACE = 7;

    private RowBudget() {}

    /** Returns whether a view keeps its rows as messages and choices come and go, so that nothing moves under the mouse. */
    static boolean isSteady(View view) {
        return view.panels().stream()
                .anyMatch(panel -> panel instanceof Board || panel instanceof Cards || panel instanceof Scene);
    }

    /**
     * Returns the maximum height of the panels: nearly all rows for a game that is played on them, and half for a text
     * game. The introduction gets the rows that can be spared, because it explains the rules. A text game's map shrinks
     * for a long reply, and is hidden during a very long introduction. For a steady view, always pass the opening turn
     * and its choices, so that the height never changes.
     */
    static int ofPanels(
            Screen.Size size, List<Choice> choices, View view, boolean takesKeys, Turn newest, boolean isOpening) {
        boolean isSteady = isSteady(view);
        int room = size.height() - FIXED_ROWS - (isSteady ? 1 : new ChoiceBar(choices, size).height());
        boolean isPlayedThere = takesKeys || isSteady;
        int usual = isPlayedThere
                ? room - Math.max(LEAST_TRANSCRIPT, room / 6)
                : Math.max((room - 1) / 2, Math.min(NEIGHBOURHOOD, room - LEAST_PROSE));
        boolean hasMap = !isPlayedThere && view.panels().stream().anyMatch(PlaceMap.class::isInstance);
        if (isSteady) {
            int opening = Transcript.rows(newest, size.width() - 2);
            if (view.panels().stream().anyMatch(Scene.class::isInstance)) {
                int moreChoices = Math.max(0, new ChoiceBar(choices, size).height() - 1);
                return Math.min(usual, Math.max(NEIGHBOURHOOD, room - moreChoices - Math.min(opening, LEAST_PROSE)));
            }
            int beside = Math.max(NEIGHBOURHOOD, room - opening);
            return opening > LEAST_PROSE && fits(view, beside) ? Math.min(usual, beside) : usual;
        }
        if (!hasMap && !isOpening) {
            return usual;
        }
        // A reply needs one more row, for the line that was typed.
        int spare = room - Transcript.rows(newest, size.width() - 2) - (isOpening ? 0 : 1);
        if (hasMap && isOpening && spare < ONE_PLACE) {
            return 0;
        }
        return Math.min(usual, Math.max(hasMap ? ONE_PLACE : NEIGHBOURHOOD, spare));
    }

    /** Returns whether a view has no cards, and its boards fit in this many rows with their frame and labels. */
    private static boolean fits(View view, int rows) {
        return view.panels().stream()
                .noneMatch(
                        panel -> panel instanceof Cards || (panel instanceof Board board && board.rows() + 3 > rows));
    }
}
