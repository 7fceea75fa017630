package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.View;
import java.util.stream.Collectors;

/** A dashboard in front of one view, drawn after every key as a screen would. */
final class Easel {
    static final Theme FINE = Theme.of(true, true);
    static final Theme BARE = Theme.of(false, false);

    private final Theme theme;
    private final Dashboard dashboard;
    private final int width;
    private final int height;
    private View view;

    Easel(View view, int width, int height) {
        this(view, width, height, FINE, false);
    }

    Easel(View view, int width, int height, Theme theme, boolean gameTakesArrows) {
        this.view = view;
        this.width = width;
        this.height = height;
        this.theme = theme;
        this.dashboard = new Dashboard(theme, key -> gameTakesArrows);
        picture();
    }

    static String text(Canvas canvas) {
        return canvas.lines().stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    String picture() {
        Canvas canvas = new Canvas(width, height, theme);
        dashboard.draw(view, canvas);
        return text(canvas);
    }

    String show(View next) {
        view = next;
        return picture();
    }

    Response press(String... keys) {
        Response last = Response.IGNORED;
        for (String key : keys) {
            last = dashboard.key(view, key);
            picture();
        }
        return last;
    }

    Response click(int x, int y, boolean second) {
        return dashboard.click(view, x, y, second);
    }

    String hints() {
        return dashboard.hints(view);
    }
}
