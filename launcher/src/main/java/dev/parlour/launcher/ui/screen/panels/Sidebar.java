package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Stacks the side panels in framed columns. If they don't fit, it uses their compact form, and then pages. */
final class Sidebar {
    /** The columns that a frame and its padding take. */
    private static final int EDGES = 4;

    private static final int SMALL_MAIN_PANEL = 9;
    private static final int FEWEST_ROWS_OF_PROSE = 3;

    /** Some rows of a section, and the row of its column where they start. */
    private record Slice(SidePanel section, int from, int rows, int y) {}

    /** The buttons that were last drawn, counted from the corner of the canvas. */
    private final List<SidePanel.Button> buttons = new ArrayList<>();

    private int page;
    private int pages = 1;

    /** Returns the rows that panels take in one framed column. */
    static int height(List<Panel> panels, List<PanelCaption.Sign> legend, int width, boolean roomy) {
        return 1
                + sections(panels, legend, width, roomy).stream()
                        .mapToInt(section -> section.height() + 1)
                        .sum();
    }

    private static List<SidePanel> sections(
            List<Panel> panels, List<PanelCaption.Sign> legend, int width, boolean roomy) {
        int inside = Math.max(1, width - EDGES);
        return Stream.concat(
                        panels.stream().map(panel -> section(panel, inside, roomy)),
                        Stream.of(SidePanel.ofLegend(legend, inside)))
                .filter(section -> section.height() > 0)
                .toList();
    }

    private static SidePanel section(Panel panel, int width, boolean roomy) {
        if (panel instanceof Facts facts) {
            return FactRows.of(facts, width, roomy);
        }
        if (panel instanceof Chart chart) {
            return ChartRows.of(chart, roomy);
        }
        return new MainPanelFactory()
                .create(panel, false)
                .map(mainPanel -> {
                    int rows = panel instanceof Board board ? board.rows() : mainPanel.preferredHeight();
                    return new SidePanel(panel.title(), Math.min(SMALL_MAIN_PANEL, rows), mainPanel::draw);
                })
                .orElseGet(() -> SidePanel.ofProse(panel, width));
    }

    /** Draws the panels, and the legend if it needs no extra page. Returns whether the legend was drawn. */
    boolean draw(List<Panel> panels, List<PanelCaption.Sign> legend, Canvas canvas, int abreast) {
        int width = canvas.width() / abreast;
        int room = Math.max(1, canvas.height() - 2);
        List<List<Slice>> columns = List.of();
        boolean withLegend = false;
        for (int attempt = 0; attempt < 3 && (columns.isEmpty() || columns.size() > abreast); attempt++) {
            withLegend = attempt < 2;
            columns = flow(sections(panels, withLegend ? legend : List.of(), width, attempt == 0), room);
        }
        pages = (columns.size() + abreast - 1) / abreast;
        page = Math.min(page, pages - 1);
        buttons.clear();
        for (int i = 0; i < abreast; i++) {
            int column = page * abreast + i;
            Canvas frame = canvas.region(i * width, 0, width, canvas.height());
            List<Slice> slices = column < columns.size() ? columns.get(column) : List.of();
            drawColumn(slices, frame);
            noteButtons(slices, i * width + EDGES / 2);
        }
        if (hasPages()) {
            String label = " " + (page + 1) + "/" + pages + " pgdn ";
            canvas.put(canvas.width() - label.length() - 2, canvas.height() - 1, label, Tone.ACCENT);
        }
        return withLegend;
    }

    /** Fills columns in order. A section is split only if it is prose, or no column could hold it whole. */
    private static List<List<Slice>> flow(List<SidePanel> sections, int room) {
        List<List<Slice>> columns = new ArrayList<>();
        List<Slice> column = new ArrayList<>();
        columns.add(column);
        int y = 0;
        for (SidePanel section : sections) {
            int from = 0;
            while (from < section.height()) {
                int rest = section.height() - from;
                boolean canStart = section.runsOn() && room - y >= FEWEST_ROWS_OF_PROSE;
                if (y >= room || (y + rest > room && rest <= room && !canStart)) {
                    column = new ArrayList<>();
                    columns.add(column);
                    y = 0;
                }
                int rows = Math.min(rest, room - y);
                column.add(new Slice(section, from, rows, y));
                from += rows;
                y += rows + 1;
            }
        }
        return columns;
    }

    private static void drawColumn(List<Slice> slices, Canvas frame) {
        Canvas inside =
                frame.frame(slices.isEmpty() ? "" : slices.get(0).section().title());
        for (Slice slice : slices) {
            SidePanel section = slice.section();
            if (slice.y() > 0) {
                frame.rule(slice.y(), Symbol.LEFT_TEE, Symbol.RIGHT_TEE, section.title());
            }
            Canvas window = inside.region(0, slice.y(), inside.width(), slice.rows());
            section.painter().accept(window.region(0, -slice.from(), inside.width(), section.height()));
        }
    }

    private void noteButtons(List<Slice> slices, int left) {
        for (Slice slice : slices) {
            for (SidePanel.Button one : slice.section().buttons()) {
                int row = one.y() - slice.from();
                if (row >= 0 && row < slice.rows()) {
                    buttons.add(new SidePanel.Button(left + one.x(), 1 + slice.y() + row, one.width(), one.command()));
                }
            }
        }
    }

    /** Returns the line that a click sends, counted from the corner of the canvas that was last drawn on. */
    Optional<String> commandAt(int x, int y) {
        return buttons.stream()
                .filter(one -> one.covers(x, y))
                .map(SidePanel.Button::command)
                .findFirst();
    }

    boolean hasPages() {
        return pages > 1;
    }

    void turn(int steps) {
        page = Math.floorMod(page + steps, pages);
    }

    /** Notes that it isn't on the screen. */
    void hide() {
        pages = 1;
        buttons.clear();
    }
}
