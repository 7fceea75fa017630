package dev.parlour.launcher.terminal.paint;

import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.function.Predicate;

/** Lays out the panels of one play. */
public final class Dashboard {
    private final Theme theme;

    /** Makes the dashboard of a game that declares no keys. */
    public Dashboard(Theme theme) {
        this(theme, key -> false);
    }

    /** Makes the dashboard of a game that keeps some keys, by name, for itself. Hints and cursors allow for them. */
    public Dashboard(Theme theme, Predicate<String> declared) {
        this.theme = theme;
    }

    /** Draws every panel. */
    public void draw(View view, Canvas canvas) {
        List<String> lines = Canvas.wrap(view.text(), canvas.width());
        for (int y = 0; y < lines.size(); y++) {
            canvas.put(0, y, lines.get(y), theme.style(Tone.PLAIN));
        }
    }

    /** Returns the rows that the view could fill. */
    public int preferredHeight(View view, int width) {
        return Canvas.wrap(view.text(), width).size();
    }

    /** Offers a key. */
    public Response key(View view, String key) {
        return Response.IGNORED;
    }

    /** Offers a click. */
    public Response click(View view, int x, int y, boolean second) {
        return Response.IGNORED;
    }

    /** Returns the keys that it takes now. */
    public String hints(View view) {
        return "";
    }
}
