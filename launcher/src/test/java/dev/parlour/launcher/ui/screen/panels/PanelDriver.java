package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Spot;
import dev.parlour.core.view.View;
import java.util.stream.Collectors;

/** A panel layout in front of one view, drawn after every key as a screen would. */
final class PanelDriver {
    static final Theme FINE = Theme.of(true, true);
    static final Theme BARE = Theme.of(false, false);

    private final Theme theme;
    private final PanelLayout layout;
    private final int width;
    private final int height;
    private View view;

    PanelDriver(View view, int width, int height) {
        this(view, width, height, FINE, false);
    }

    PanelDriver(View view, int width, int height, Theme theme, boolean gameTakesArrows) {
        this.view = view;
        this.width = width;
        this.height = height;
        this.theme = theme;
        this.layout = new PanelLayout(theme, key -> gameTakesArrows);
        picture();
    }

    static String text(Canvas canvas) {
        return canvas.lines().stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    String picture() {
        Canvas canvas = new Canvas(width, height, theme);
        layout.draw(view, canvas);
        return text(canvas);
    }

    String show(View next) {
        view = next;
        return picture();
    }

    InputResult press(String... keys) {
        InputResult last = InputResult.IGNORED;
        for (String key : keys) {
            last = layout.key(view, key);
            picture();
        }
        return last;
    }

    InputResult click(int x, int y, boolean second) {
        return layout.click(view, x, y, second);
    }

    InputResult hover(int x, int y) {
        return layout.hover(view, x, y);
    }

    InputResult release(int x, int y) {
        return layout.release(view, x, y);
    }

    void reveal(Spot spot) {
        layout.reveal(spot);
    }

    String hints() {
        return layout.hints(view);
    }
}
