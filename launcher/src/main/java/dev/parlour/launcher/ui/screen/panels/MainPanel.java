package dev.parlour.launcher.ui.screen.panels;

import java.util.List;

/** A board, scene or map, together with the camera that looks at it. The camera outlives the view. */
interface MainPanel {
    /** Returns the rows that it could fill. */
    int preferredHeight();

    PanelCaption draw(Canvas canvas);

    /** Draws whatever belongs in the top edge of its frame. */
    default void drawHeading(Canvas edge) {}

    InputResult key(String key);

    /** Takes a click, counted from the corner of the canvas that it last drew on. */
    InputResult click(int x, int y, boolean second);

    List<String> hints();
}
