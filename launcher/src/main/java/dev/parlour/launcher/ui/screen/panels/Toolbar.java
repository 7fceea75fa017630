package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Tone;
import dev.parlour.core.view.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The tool in hand, and the buttons of all. They start in the frame's edge and go on below it. Where that would take too
 * many rows, they stay in the edge and slide, and a click on an ellipsis picks the next tool beyond it.
 */
final class Toolbar {
    private record Button(int row, int start, int end, int tool) {}

    private static final int MAP_ROWS_PER_TOOL_ROW = 5;

    private final List<Button> buttons = new ArrayList<>();
    private int chosen;
    private int first;
    private boolean wraps;

    Optional<Tool> inHand(List<Tool> tools) {
        return tools.isEmpty() ? Optional.empty() : Optional.of(tools.get(Math.floorMod(chosen, tools.size())));
    }

    void turn(List<Tool> tools, int steps) {
        chosen = Math.floorMod(chosen + steps, tools.size());
    }

    /** Picks up the tool drawn at a cell, where row 0 is the edge, and returns whether there is one. */
    boolean pick(int x, int y) {
        Optional<Button> hit = buttons.stream()
                .filter(button -> button.row() == y && button.start() <= x && x < button.end())
                .findFirst();
        hit.ifPresent(button -> chosen = button.tool());
        return hit.isPresent();
    }

    /** Draws the tools that don't fit in the edge at the top of the map's canvas, and returns the rows that they take. */
    int drawOverflow(List<Tool> tools, Canvas canvas, int left) {
        buttons.clear();
        int row = 0;
        int x = left;
        for (int i = 0; i < tools.size(); i++) {
            int width = width(tools.subList(i, i + 1));
            if (x + width > canvas.width()) {
                row++;
                x = 0;
            }
            buttons.add(new Button(row, x, x + width, i));
            x += width;
        }
        wraps = row > 0 && row <= canvas.height() / MAP_ROWS_PER_TOOL_ROW;
        if (!wraps) {
            return 0;
        }
        turn(tools, 0);
        buttons.stream()
                .filter(button -> button.row() > 0)
                .forEach(button -> put(
                        canvas,
                        button.start(),
                        button.row() - 1,
                        tools.get(button.tool()).name(),
                        button.tool()));
        return row;
    }

    /** Draws the frame's edge, after {@link #drawOverflow}. */
    void drawHeading(List<Tool> tools, Canvas edge, int left) {
        if (wraps) {
            buttons.stream()
                    .filter(button -> button.row() == 0)
                    .forEach(button -> put(
                            edge, button.start(), 0, tools.get(button.tool()).name(), button.tool()));
        } else if (!tools.isEmpty()) {
            drawSliding(tools, edge, left);
        }
    }

    private int put(Canvas canvas, int x, int y, String name, int tool) {
        return tool == chosen
                ? canvas.put(
                        x,
                        y,
                        "[" + name + "]",
                        canvas.theme().style(Tone.ACCENT).inverse())
                : canvas.put(x, y, " " + name + " ", Tone.PLAIN);
    }

    private void drawSliding(List<Tool> tools, Canvas row, int left) {
        buttons.clear();
        turn(tools, 0);
        int room = row.width() - left - 2;
        first = Math.min(first, chosen);
        while (first < chosen && width(tools.subList(first, chosen + 1)) > room) {
            first++;
        }
        while (first > 0 && width(tools.subList(first - 1, tools.size())) <= room) {
            first--;
        }
        String more = row.theme().symbol(Symbol.ELLIPSIS);
        int x = first > 0 ? row.put(left, 0, more, Tone.DIM) : left;
        buttons.add(new Button(0, left, x, first - 1));
        for (int i = first; i < tools.size(); i++) {
            if (i > chosen && width(tools.subList(first, i + 1)) > room) {
                buttons.add(new Button(0, x, row.put(x, 0, more, Tone.DIM), i));
                return;
            }
            int end = put(row, x, 0, row.fit(tools.get(i).name(), room - 2), i);
            buttons.add(new Button(0, x, end, i));
            x = end;
        }
    }

    private static int width(List<Tool> tools) {
        return tools.stream().mapToInt(tool -> Canvas.width(tool.name()) + 2).sum();
    }
}
