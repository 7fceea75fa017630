package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** Lays out the numbered choices in a few rows. A direction pad always stays in the bottom left corner. */
final class ChoiceBar {
    private static final int GAP = 3;
    private static final int NOTE_WIDTH = 16;
    private static final int PAD_SIDE = 3;
    private static final int NARROWEST_WITH_PAD = 60;
    private static final int WIDEST_KEY = 18;

    private record Spot(int number, String label, boolean isAvailable, int x, int y) {
        Spot at(int column, int row) {
            return new Spot(number, label, isAvailable, column, row);
        }

        int end() {
            return x + Canvas.width(number + " " + label);
        }
    }

    private final List<Spot> spots = new ArrayList<>();
    private final List<Spot> keys = new ArrayList<>();
    private final int keyWidth;
    private int padBarHeight;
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
        this(choices, size, size.height() / 6);
    }

    private ChoiceBar(List<Choice> choices, Screen.Size size, int room) {
        count = choices.size();
        width = size.width();
        int mostRows = Math.max(1, Math.min(room, size.height() / 6));
        keyWidth = Math.min(WIDEST_KEY, width * 3 / 20);
        List<Spot> listed = new ArrayList<>();
        boolean hasPad = room >= PAD_SIDE
                && width >= NARROWEST_WITH_PAD
                && choices.stream().anyMatch(choice -> choice.padKey().isPresent());
        for (int index = 0; index < count; index++) {
            Choice choice = choices.get(index);
            if (!hasPad || choice.padKey().isEmpty()) {
                String label = choice.isAvailable() ? choice.label() : "(" + choice.label() + ")";
                listed.add(new Spot(index + 1, label, choice.isAvailable(), 0, 0));
            }
        }
        if (hasPad) {
            // A long list grows upwards, into the transcript.
            padBarHeight = Math.max(PAD_SIDE, mostRows);
            while (!flow(listed, padBarHeight, GAP - 1) && padBarHeight < room) {
                padBarHeight++;
            }
            placeKeys(choices);
        } else if (!flow(listed, mostRows, GAP)) {
            flow(listed, mostRows, GAP - 1);
        }
    }

    private void placeKeys(List<Choice> choices) {
        for (int index = 0; index < count; index++) {
            Choice choice = choices.get(index);
            int number = index + 1;
            choice.padKey()
                    .ifPresent(key -> keys.add(new Spot(
                            number,
                            (key.caption() + " " + key.note()).strip(),
                            choice.isAvailable(),
                            1 + (key.columnStep() + 1) * keyWidth,
                            padBarHeight - 2 + key.rowStep())));
        }
    }

    /** Returns the column at which a row of the list starts. */
    private int left(int y) {
        return padBarHeight > 0 && y >= padBarHeight - PAD_SIDE ? 2 + PAD_SIDE * keyWidth : 1;
    }

    /** Places the listed choices, and returns whether all found room. */
    private boolean flow(List<Spot> listed, int mostRows, int gap) {
        spots.clear();
        int y = 0;
        int x = left(y);
        for (Spot one : listed) {
            if (x > left(y) && one.at(x, y).end() > width) {
                if (++y == mostRows) {
                    spots.removeIf(last -> last.y() == mostRows - 1 && last.x() > 1 && last.end() > width - NOTE_WIDTH);
                    return false;
                }
                x = left(y);
            }
            Spot spot = one.at(x, y);
            spots.add(spot);
            x = spot.end() + gap;
        }
        return true;
    }

    int height() {
        return Math.max(
                padBarHeight, spots.isEmpty() ? 0 : spots.get(spots.size() - 1).y() + 1);
    }

    /** Returns whether some choices did not fit. */
    boolean isCut() {
        return keys.size() + spots.size() < count;
    }

    /** Returns the number of the choice at a cell. */
    Optional<Integer> at(int x, int y) {
        return Stream.concat(
                        keys.stream().filter(key -> key.isAvailable() && x < key.x() + keyWidth - 1),
                        spots.stream().filter(spot -> x < spot.end()))
                .filter(spot -> spot.y() == y && spot.x() <= x)
                .map(Spot::number)
                .findFirst();
    }

    List<AttributedString> rows(Theme theme) {
        Canvas canvas = new Canvas(width, height(), theme);
        for (Spot key : keys) {
            String number = key.number() + " ";
            if (key.isAvailable()) {
                canvas.put(key.x(), key.y(), number, theme.style(Tone.ACCENT));
                String label = canvas.fit(key.label(), keyWidth - 1 - number.length());
                canvas.put(key.x() + number.length(), key.y(), label, theme.style(Tone.PLAIN));
            } else {
                canvas.put(key.x() + number.length(), key.y(), ".", theme.style(Tone.DIM));
            }
        }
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
                    "  ? for " + (count - keys.size() - spots.size()) + " more",
                    theme.style(Tone.DIM));
        }
        return canvas.lines();
    }
}
