package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Action;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A side panel that has been fitted to a width.
 *
 * @param runsOn whether it reads well when it is begun on one page and ended on the next
 * @param painter draws it on a canvas of that width and its height
 * @param buttons the parts of that canvas that send a line when clicked
 */
record SidePanel(String title, int height, boolean runsOn, Consumer<Canvas> painter, List<Button> buttons) {

    private static final String LINK = ">";

    /** A run of cells in one row. */
    record Button(int x, int y, int width, String command) {
        boolean covers(int column, int row) {
            return row == y && column >= x && column < x + width;
        }
    }

    SidePanel(String title, int height, Consumer<Canvas> painter) {
        this(title, height, false, painter, List.of());
    }

    SidePanel withButtons(List<Button> given) {
        return new SidePanel(title, height, runsOn, painter, given);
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
        String prose = panel instanceof Text text ? text.prose() : panel.text();
        List<Action> actions = panel instanceof Text text ? text.actions() : List.of();
        for (String line : prose.isEmpty() && !actions.isEmpty() ? List.<String>of() : Canvas.wrap(prose, width)) {
            rows.add(row -> row.put(0, 0, line, Tone.PLAIN));
        }
        List<Button> buttons = new ArrayList<>();
        for (Action action : actions) {
            int first = rows.size();
            for (String line : Canvas.wrap(LINK + " " + action.label(), width)) {
                boolean isFirst = rows.size() == first;
                buttons.add(new Button(0, rows.size(), width, action.command()));
                rows.add(row -> {
                    row.put(0, 0, line, Tone.PLAIN);
                    row.put(0, 0, isFirst ? LINK : "", Tone.ACCENT);
                });
            }
        }
        return new SidePanel(panel.title(), rows.size(), true, ofRows("", rows).painter(), buttons);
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
