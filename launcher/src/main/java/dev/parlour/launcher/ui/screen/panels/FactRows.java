package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Action;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Lays out facts with their labels on the left, their values on the right and their meters between. */
final class FactRows {
    private static final int SHORTEST_METER = 4;

    private FactRows() {}

    static SidePanel of(Facts facts, int width, boolean roomy) {
        List<Fact> metered =
                facts.facts().stream().filter(fact -> fact.meter().isPresent()).toList();
        int labels = metered.stream()
                .mapToInt(fact -> Canvas.width(fact.label()))
                .max()
                .orElse(0);
        int values = metered.stream()
                .mapToInt(fact -> Canvas.width(fact.value()))
                .max()
                .orElse(0);
        int aligned = width - labels - values - 2;
        List<Consumer<Canvas>> rows = new ArrayList<>();
        List<SidePanel.Button> buttons = new ArrayList<>();
        for (Fact fact : facts.facts()) {
            int label = Canvas.width(fact.label());
            int gap = width - label - Canvas.width(fact.value());
            rows.addAll(gap >= 1 ? List.of(row -> drawLine(fact, row)) : wrapped(fact, width));
            int last = rows.size() - 1;
            boolean hasMeter = fact.meter().isPresent();
            if (hasMeter && aligned >= SHORTEST_METER) {
                rows.set(last, rows.get(last).andThen(row -> drawMeter(fact, row, labels + 1, aligned)));
            } else if (hasMeter && roomy) {
                rows.add(row -> drawMeter(fact, row, 0, width));
            } else if (hasMeter && gap - 2 >= SHORTEST_METER) {
                rows.set(last, rows.get(last).andThen(row -> drawMeter(fact, row, label + 1, gap - 2)));
            }
            addButtons(fact.actions(), width, rows, buttons);
        }
        return SidePanel.ofRows(facts.title(), rows).withButtons(buttons);
    }

    /** Buttons have rows of their own, so that they stay under the pointer as the value changes. */
    private static void addButtons(
            List<Action> actions, int width, List<Consumer<Canvas>> rows, List<SidePanel.Button> buttons) {
        int x = width;
        for (Action action : actions) {
            String caption = "[" + action.label() + "]";
            if (x + Canvas.width(caption) > width) {
                rows.add(row -> {});
                x = 0;
            }
            SidePanel.Button button = new SidePanel.Button(x, rows.size() - 1, Canvas.width(caption), action.command());
            buttons.add(button);
            rows.set(button.y(), rows.get(button.y()).andThen(row -> row.put(button.x(), 0, caption, Tone.ACCENT)));
            x += button.width() + 1;
        }
    }

    private static void drawLine(Fact fact, Canvas row) {
        String value = row.fit(fact.value(), row.width());
        row.put(0, 0, fact.label(), Tone.DIM);
        row.put(row.width() - TextWidth.width(value), 0, value, fact.tone());
    }

    private static List<Consumer<Canvas>> wrapped(Fact fact, int width) {
        List<Consumer<Canvas>> rows = new ArrayList<>();
        rows.add(row -> row.put(0, 0, row.fit(fact.label(), width), Tone.DIM));
        for (String line : Canvas.wrap(fact.value(), width - 1)) {
            rows.add(row -> row.put(1, 0, line, fact.tone()));
        }
        return rows;
    }

    /** A meter looks empty only at exactly 0, and full only at exactly 1. */
    private static void drawMeter(Fact fact, Canvas row, int x, int length) {
        double share = fact.meter().orElse(0);
        int full =
                (int) ScrollAxis.clamp(Math.round(share * length), share > 0 ? 1 : 0, share < 1 ? length - 1 : length);
        int after = row.put(x, 0, row.theme().symbol(Symbol.FULL).repeat(full), fact.tone());
        row.put(after, 0, row.theme().symbol(Symbol.EMPTY).repeat(length - full), Tone.DIM);
    }
}
