package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Tone;
import dev.parlour.core.view.Tool;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tool in hand, and a row of tools that slides to keep it in sight. */
final class Toolbar {
    private record Button(int start, int end, int tool) {}

    private final List<Button> buttons = new ArrayList<>();
    private int chosen;
    private int first;

    Optional<Tool> inHand(List<Tool> tools) {
        return tools.isEmpty() ? Optional.empty() : Optional.of(tools.get(Math.floorMod(chosen, tools.size())));
    }

    void turn(List<Tool> tools, int steps) {
        chosen = Math.floorMod(chosen + steps, tools.size());
    }

    /** Picks up the tool drawn at a column, and returns whether there is one. */
    boolean pick(int x) {
        Optional<Button> hit = buttons.stream()
                .filter(button -> button.start() <= x && x < button.end())
                .findFirst();
        hit.ifPresent(button -> chosen = button.tool());
        return hit.isPresent();
    }

    void draw(List<Tool> tools, Canvas row, int left) {
        buttons.clear();
        if (tools.isEmpty()) {
            return;
        }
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
        for (int i = first; i < tools.size(); i++) {
            if (i > chosen && width(tools.subList(first, i + 1)) > room) {
                row.put(x, 0, more, Tone.DIM);
                return;
            }
            String name = row.fit(tools.get(i).name(), room - 2);
            int end = i == chosen
                    ? row.put(
                            x,
                            0,
                            "[" + name + "]",
                            row.theme().style(Tone.ACCENT).inverse())
                    : row.put(x, 0, " " + name + " ", Tone.PLAIN);
            buttons.add(new Button(x, end, i));
            x = end;
        }
    }

    private static int width(List<Tool> tools) {
        return tools.stream().mapToInt(tool -> Canvas.width(tool.name()) + 2).sum();
    }
}
