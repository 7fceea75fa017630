package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.play.Message.Table.Row;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import java.util.ArrayList;
import java.util.List;

/**
 * Hit testing for the menu's pages. The second half of a double click is ignored if the first half changed the page.
 */
final class MenuMouse {
    /** A button's position in its pane, and the key that clicking it stands for. */
    private record Target(int x, int y, int width, InputEvent.Key key) {}

    private final List<Target> targets = new ArrayList<>();
    private Object page = "";
    private Object clickedPage = "";
    private int top;

    /** Begins a frame of a page, whose framed panes start below this many rows. */
    void begin(Object page, int rowsAbove) {
        this.page = page;
        top = rowsAbove + 1;
        targets.clear();
    }

    /** Draws buttons on the last row of a pane of full width. Each term is the key that its button presses. */
    void buttons(Canvas pane, Row... buttons) {
        int x = 1;
        for (Row button : buttons) {
            String text = "[ " + button.meaning() + " ]";
            pane.put(x, pane.height() - 1, text, Tone.ACCENT);
            targets.add(new Target(x, pane.height() - 1, text.length(), new InputEvent.Key(button.term())));
            x += text.length() + 2;
        }
    }

    /** Translates a click into a button's key or into the pane's coordinates. Other events are returned unchanged. */
    InputEvent read(InputEvent event) {
        if (!(event instanceof InputEvent.Click click)) {
            return event;
        }
        if (click.second() || (click.isRepeat() && !page.equals(clickedPage))) {
            return InputEvent.Signal.WAKE;
        }
        clickedPage = page;
        int x = click.x() - 1;
        int y = click.y() - top;
        return targets.stream()
                .filter(target -> y == target.y() && x >= target.x() && x < target.x() + target.width())
                .<InputEvent>map(Target::key)
                .findFirst()
                .orElse(new InputEvent.Click(x, y, false));
    }
}
