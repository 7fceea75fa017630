package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A side panel that has been fitted to a width.
 *
 * @param runsOn whether it reads well when it is begun on one page and ended on the next
 * @param painter draws it on a canvas of that width and its height
 */
record SidePanel(String title, int height, boolean runsOn, Consumer<Canvas> painter) {
    SidePanel(String title, int height, Consumer<Canvas> painter) {
        this(title, height, false, painter);
    }

    /** Returns a section whose every row is drawn on a canvas one row high. */
    static SidePanel ofRows(String title, List<Consumer<Canvas>> rows) {
        return new SidePanel(title, rows.size(), canvas -> {
            for (int y = 0; y < rows.size(); y++) {
                rows.get(y).accept(canvas.region(0, y, canvas.width(), 1));
            }
        });
    }

    static SidePanel ofProse(Panel panel, int width) {
        List<Consumer<Canvas>> rows = new ArrayList<>();
        for (String line : Canvas.wrap(panel.text(), width)) {
            rows.add(row -> row.put(0, 0, line, Tone.PLAIN));
        }
        return new SidePanel(panel.title(), rows.size(), true, ofRows("", rows).painter());
    }

    /** Returns a legend in two columns. A long entry has a row to itself. */
    static SidePanel ofLegend(List<PanelCaption.Sign> signs, int width) {
        List<Consumer<Canvas>> rows = new ArrayList<>();
        int next = 0;
        while (next < signs.size()) {
            PanelCaption.Sign first = signs.get(next++);
            int x = Math.max(width / 2, first.width() + 2);
            if (next < signs.size() && x + signs.get(next).width() <= width) {
                PanelCaption.Sign second = signs.get(next++);
                rows.add(row -> {
                    first.draw(row, 0, 0);
                    second.draw(row, x, 0);
                });
            } else {
                rows.add(row -> first.draw(row, 0, 0));
            }
        }
        return ofRows("Legend", rows);
    }
}
