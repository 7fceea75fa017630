package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;

/** The numbered choices, flowed over a few rows. */
final class ChoiceBar {
    private static final int GAP = 3;
    private static final int NOTE_WIDTH = 16;

    private record Spot(int number, String label, boolean isAvailable, int x, int y) {
        int end() {
            return x + Canvas.width(number + " " + label);
        }
    }

    private final List<Spot> spots = new ArrayList<>();
    private final int count;
    private final int width;

    /** Returns the choices in the rows that a frame's panels leave, short of the last two of the transcript. */
    static ChoiceBar of(Frame<ScreenModel> frame, Screen.Size size) {
        return new ChoiceBar(
                frame.menu(),
                size,
                size.height() - RowBudget.FIXED_ROWS - frame.view().panels().size() - 2);
    }

    ChoiceBar(List<Choice> choices, Screen.Size size) {
        this(choices, size, size.height());
    }

    private ChoiceBar(List<Choice> choices, Screen.Size size, int room) {
        count = choices.size();
        width = size.width();
        int mostRows = Math.max(1, Math.min(room, size.height() / 6));
        flow(choices, mostRows, GAP);
        if (isCut()) {
            spots.clear();
            flow(choices, mostRows, GAP - 1);
        }
    }

    private void flow(List<Choice> choices, int mostRows, int gap) {
        int x = 1;
        int y = 0;
        for (Choice choice : choices) {
            String label = choice.isAvailable() ? choice.label() : "(" + choice.label() + ")";
            Spot spot = new Spot(spots.size() + 1, label, choice.isAvailable(), x, y);
            if (x > 1 && spot.end() > width) {
                if (++y == mostRows) {
                    spots.removeIf(last -> last.y() == mostRows - 1 && last.x() > 1 && last.end() > width - NOTE_WIDTH);
                    break;
                }
                spot = new Spot(spot.number(), label, choice.isAvailable(), 1, y);
            }
            spots.add(spot);
            x = spot.end() + gap;
        }
    }

    int height() {
        return spots.isEmpty() ? 0 : spots.get(spots.size() - 1).y() + 1;
    }

    /** Returns whether some choices found no room. */
    boolean isCut() {
        return spots.size() < count;
    }

    /** Returns the number of the choice at a cell. */
    Optional<Integer> at(int x, int y) {
        return spots.stream()
                .filter(spot -> spot.y() == y && spot.x() <= x && x < spot.end())
                .map(Spot::number)
                .findFirst();
    }

    List<AttributedString> rows(Theme theme) {
        Canvas canvas = new Canvas(width, height(), theme);
        for (Spot spot : spots) {
            String number = spot.number() + " ";
            canvas.put(spot.x(), spot.y(), number, theme.style(spot.isAvailable() ? Tone.ACCENT : Tone.DIM));
            canvas.put(
                    spot.x() + number.length(),
                    spot.y(),
                    spot.label(),
                    theme.style(spot.isAvailable() ? Tone.PLAIN : Tone.DIM));
        }
        if (isCut()) {
            canvas.put(
                    width - NOTE_WIDTH,
                    height() - 1,
                    "  ? for " + (count - spots.size()) + " more",
                    theme.style(Tone.DIM));
        }
        return canvas.lines();
    }
}
