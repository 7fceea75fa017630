package dev.parlour.launcher.ui.screen.panels;

import java.util.List;

/** Draws a board, card table, scene or map, and handles its input. Its camera persists between frames. */
interface MainPanel {
    /** Returns the rows that it could fill. */
    int preferredHeight();

    PanelCaption draw(Canvas canvas);

    /** Draws whatever belongs in the top edge of its frame. */
    default void drawHeading(Canvas edge) {}

    InputResult key(String key);

    /** Takes a click, counted from the corner of the canvas that it last drew on. */
    InputResult click(int x, int y, boolean second);

    /** Takes a move of the mouse with the first button down, which may be outside the canvas. */
    default InputResult drag(int x, int y) {
        return InputResult.IGNORED;
    }

    /** Takes a move of the mouse with no button down, which may be outside the canvas. */
    default InputResult hover(int x, int y) {
        return InputResult.IGNORED;
    }

    /** Takes the release of the first button, which may be outside the canvas. */
    default InputResult release(int x, int y) {
        return InputResult.IGNORED;
    }

    List<String> hints();
}
