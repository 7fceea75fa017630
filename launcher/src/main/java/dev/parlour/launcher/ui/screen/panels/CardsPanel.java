package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Pile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedStyle;

/** Draws a table of cards, and lets the player point at them. */
final class CardsPanel implements MainPanel {
    /** The state that persists between frames. */
    static final class Camera {
        private int width;
        private int height;
    }

    private final Cards cards;
    private final Camera camera;
    private final Selection selection;
    private final boolean arrowsFree;

    CardsPanel(Cards cards, Camera camera, Selection selection, boolean arrowsFree) {
        this.cards = cards;
        this.camera = camera;
        this.selection = selection;
        this.arrowsFree = arrowsFree;
    }

    @Override
    public int preferredHeight() {
        return CardLayout.preferredHeight(cards);
    }

    private CardLayout layout() {
        return new CardLayout(cards, camera.width, camera.height);
    }

    private List<Selection.Item> items() {
        CardLayout layout = layout();
        return cards.piles().stream()
                .flatMap(pile -> layout.place(pile).stream())
                .map(CardsPanel::item)
                .toList();
    }

    private static Selection.Item item(CardLayout.Placed placed) {
        Pile pile = placed.pile();
        Optional<Card> card = pile.cards().stream().skip(placed.index()).findFirst();
        return new Selection.Item(
                new Selection.Position(pile.row(), pile.column(), placed.index()),
                card.map(Card::label).orElse(pile.label()),
                card.map(Card::moves).orElse(List.of()),
                card.flatMap(Card::click).or(pile::click),
                placed.box().x(),
                placed.box().y());
    }

    /** Moves the cursor to the nearest card or pile that can be clicked or moved. */
    private void settleCursor(List<Selection.Item> items) {
        Selection.Position was = selection.cursor();
        items.stream()
                .filter(item -> item.isActive() && !selection.isHolding())
                .map(Selection.Item::position)
                .min(Comparator.comparingInt((Selection.Position at) -> Math.abs(at.row() - was.row()))
                        .thenComparingInt(at -> Math.abs(at.column() - was.column()))
                        .thenComparingInt(at -> Math.abs(at.index() - was.index())))
                .ifPresent(selection::pointAt);
    }

    @Override
    public PanelCaption draw(Canvas canvas) {
        camera.width = canvas.width();
        camera.height = canvas.height();
        List<Selection.Item> items = items();
        settleCursor(items);
        boolean showsCursor = items.stream().anyMatch(Selection.Item::isActive);
        AttributedStyle table = CardPainter.table(canvas.theme());
        canvas.fill(table);
        CardLayout layout = layout();
        for (Pile pile : cards.piles()) {
            CardLayout.Box area = layout.area(pile);
            List<CardLayout.Placed> shown = layout.place(pile);
            int x = shown.get(0).box().x();
            canvas.put(x, area.y() - 1, canvas.fit(pile.label(), area.x() + area.width() - x), table);
            shown.forEach(placed -> draw(canvas, placed, showsCursor));
        }
        String status = selection
                .atCursor(items)
                .filter(item -> showsCursor)
                .map(Selection.Item::label)
                .orElse("");
        return new PanelCaption(status, List.of(), List.of());
    }

    private void draw(Canvas canvas, CardLayout.Placed placed, boolean showsCursor) {
        CardLayout.Box box = placed.box();
        Canvas region = canvas.region(box.x(), box.y(), box.width(), box.height());
        List<Card> pile = placed.pile().cards();
        Selection.Position position = item(placed).position();
        if (pile.isEmpty()) {
            CardPainter.empty(region, selection.highlight(position, true, showsCursor, false));
            return;
        }
        Card card = pile.get(placed.index());
        Highlight highlight =
                selection.highlight(position, placed.index() == pile.size() - 1, showsCursor, card.isSelected());
        CardPainter.paint(
                region, card, placed.visibleWidth(), placed.count() > 1 ? " " + placed.count() + " " : "", highlight);
    }

    /** Returns the card at a point. While a card is held, a pile's whole area counts as its top card. */
    private Optional<Selection.Item> at(int x, int y) {
        CardLayout layout = layout();
        return cards.piles().stream()
                .filter(pile -> layout.area(pile).contains(x, y))
                .findFirst()
                .map(layout::place)
                .flatMap(placed -> placed.stream()
                        .filter(card -> card.box().contains(x, y))
                        .reduce((under, over) -> over)
                        .or(() -> Optional.of(placed.get(placed.size() - 1)).filter(top -> selection.isHolding())))
                .map(CardsPanel::item);
    }

    @Override
    public InputResult key(String key) {
        return selection.key(key, items());
    }

    @Override
    public InputResult click(int x, int y, boolean second) {
        return at(x, y).filter(item -> !second).map(selection::press).orElseGet(selection::cancel);
    }

    @Override
    public InputResult drag(int x, int y) {
        return selection.drag(at(x, y));
    }

    @Override
    public InputResult release(int x, int y) {
        return selection.release(at(x, y));
    }

    @Override
    public List<String> hints() {
        List<Selection.Item> items = items();
        List<String> hints = new ArrayList<>();
        if (items.stream().anyMatch(Selection.Item::isActive)) {
            hints.add(selection.isHolding() ? "arrows target" : arrowsFree ? "arrows cursor" : "tab cursor");
            selection.atCursor(items).ifPresent(item -> hints.addAll(selection.hints(item)));
        }
        return hints;
    }
}
