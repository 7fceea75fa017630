package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Pile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Computes the positions of piles and cards. The grid depends only on the piles' positions, so it stays still as cards
 * move.
 */
final class CardLayout {
    private static final int WIDEST_PITCH = 11;
    private static final int TALLEST_CARD = 5;
    private static final int ROWS_FOR_A_FAN = 6;
    private static final int FACE_WIDTH = 3;

    /** A rectangle of the canvas. */
    record Box(int x, int y, int width, int height) {
        boolean contains(int atX, int atY) {
            return atX >= x && atX < x + width && atY >= y && atY < y + height;
        }
    }

    /**
     * A positioned card, or an empty pile.
     *
     * @param count how many cards it stands for
     */
    record Placed(Pile pile, int index, Box box, int visibleWidth, int count) {}

    private final List<Pile> piles;
    private final int columns;
    private final int pitch;
    private final int cardWidth;
    private final int cardHeight;
    private final int left;
    private final int width;
    private final Map<Integer, Box> rows = new HashMap<>();

    CardLayout(Cards cards, int width, int height) {
        this.piles = cards.piles();
        this.width = width;
        columns = piles.stream().mapToInt(Pile::column).max().orElse(0) + 1;
        pitch = (int) ScrollAxis.clamp((width + 1) / columns, FACE_WIDTH, WIDEST_PITCH);
        List<Integer> used = piles.stream().map(Pile::row).distinct().sorted().toList();
        int fans = (int) used.stream().filter(this::fansDown).count();
        cardHeight = (int)
                ScrollAxis.clamp((height - fans * ROWS_FOR_A_FAN) / Math.max(1, used.size()) - 1, 1, TALLEST_CARD);
        cardWidth = (int) ScrollAxis.clamp(pitch - 1, FACE_WIDTH, Math.max(6, 2 * cardHeight - 1));
        left = Math.max(0, (width - (columns - 1) * pitch - cardWidth) / 2);
        int spare = Math.max(0, height - used.size() * (cardHeight + 1));
        int y = fans == 0 ? spare / 2 : 0;
        for (int row : used) {
            int tall = cardHeight + (fansDown(row) ? spare / fans : 0);
            rows.put(row, new Box(0, y + 1, width, tall));
            y += tall + 1;
        }
    }

    /** Returns the rows that a table could fill. */
    static int preferredHeight(Cards cards) {
        boolean fans = cards.piles().stream().anyMatch(pile -> pile.spread() == Pile.Spread.DOWN);
        return (int) cards.piles().stream().mapToInt(Pile::row).distinct().count() * (TALLEST_CARD + 1)
                + (fans ? 18 : 0);
    }

    private boolean fansDown(int row) {
        return piles.stream().anyMatch(pile -> pile.row() == row && pile.spread() == Pile.Spread.DOWN);
    }

    /** Returns all the room that a pile may take. Its label goes on the row above. */
    Box area(Pile pile) {
        Box row = Objects.requireNonNull(rows.get(pile.row()));
        int x = left + pile.column() * pitch;
        if (pile.spread() != Pile.Spread.RIGHT) {
            return new Box(x, row.y(), pitch, row.height());
        }
        List<Pile> beside =
                piles.stream().filter(other -> other.row() == pile.row()).toList();
        if (beside.size() == 1 && pile.column() == 0) {
            int wanted = Math.min(width, Math.max(pitch * columns, pile.cards().size() * (cardWidth + 1)));
            return new Box((width - wanted) / 2, row.y(), wanted, row.height());
        }
        int end = beside.stream()
                .filter(other -> other.column() > pile.column())
                .mapToInt(other -> left + other.column() * pitch - 1)
                .min()
                .orElse(width);
        return new Box(x, row.y(), end - x, row.height());
    }

    /** Returns a pile's cards that show, the bottom one first. */
    List<Placed> place(Pile pile) {
        Box area = area(pile);
        int size = pile.cards().size();
        if (size == 0 || pile.spread() == Pile.Spread.STACKED) {
            return List.of(new Placed(
                    pile, Math.max(0, size - 1), new Box(area.x(), area.y(), cardWidth, cardHeight), cardWidth, size));
        }
        return pile.spread() == Pile.Spread.DOWN ? down(pile, area) : right(pile, area);
    }

    private List<Placed> right(Pile pile, Box area) {
        int size = pile.cards().size();
        int step = (int) ScrollAxis.clamp((area.width() - cardWidth) / Math.max(1, size - 1), 1, cardWidth + 1);
        int first = Math.max(0, size - 1 - Math.max(0, area.width() - cardWidth) / step);
        boolean fillsRow = pile.column() == 0
                && piles.stream().filter(other -> other.row() == pile.row()).count() == 1;
        int x = area.x() + (fillsRow ? Math.max(0, area.width() - cardWidth - (size - 1 - first) * step) / 2 : 0);
        List<Placed> placed = new ArrayList<>();
        for (int i = first; i < size; i++) {
            Box box = new Box(x + (i - first) * step, area.y(), cardWidth, cardHeight);
            placed.add(new Placed(pile, i, box, i == size - 1 ? cardWidth : Math.min(step, cardWidth), 1));
        }
        return placed;
    }

    /**
     * Fans a pile downwards. If rows run out, face-down cards share a row, then the top card is cropped, then cards are
     * paired.
     */
    private List<Placed> down(Pile pile, Box area) {
        int size = pile.cards().size();
        int hidden = (int) pile.cards().stream()
                .limit(size - 1L)
                .takeWhile(card -> !card.isFaceUp())
                .count();
        int merged = size - 1 + cardHeight > area.height() ? hidden : 0;
        int needed = size - Math.max(0, merged - 1);
        int pairs =
                pitch >= 2 * FACE_WIDTH ? Math.min(Math.max(0, needed - area.height()), (size - 1 - merged) / 2) : 0;
        // Cards that still don't fit are collapsed into the bottom row's count.
        merged = needed - pairs > area.height() ? Math.min(size - 1, size - pairs - area.height() + 1) : merged;
        List<Placed> placed = new ArrayList<>();
        int y = area.y();
        if (merged > 0) {
            placed.add(new Placed(pile, merged - 1, new Box(area.x(), y++, cardWidth, 1), cardWidth, merged));
        }
        for (int i = merged; i < size; i++, y++) {
            if (pairs-- > 0 && i < size - 2) {
                int half = Math.max(FACE_WIDTH, cardWidth / 2);
                placed.add(new Placed(pile, i++, new Box(area.x(), y, half, 1), half, 1));
                int rest = Math.max(FACE_WIDTH, cardWidth - half);
                placed.add(new Placed(pile, i, new Box(area.x() + half, y, rest, 1), rest, 1));
            } else {
                int tall = i < size - 1 ? 1 : (int) ScrollAxis.clamp(area.y() + area.height() - y, 1, cardHeight);
                placed.add(new Placed(pile, i, new Box(area.x(), y, cardWidth, tall), cardWidth, 1));
            }
        }
        return placed;
    }
}
