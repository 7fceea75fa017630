package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Move;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cursor, and the piece or card that the player has picked up. A command is sent only for a completed move. */
final class Selection {
    /** A cell, or a card by its index in its pile. An empty pile has the index 0. */
    record Position(int row, int column, int index) {}

    /** Something that can be pointed at, and where on the canvas it is drawn. */
    record Item(Position position, String label, List<Move> moves, Optional<String> click, int x, int y) {
        boolean isActive() {
            return !moves.isEmpty() || click.isPresent();
        }
    }

    private Position cursor = new Position(0, 0, 0);
    private @Nullable Item held;
    private boolean isDragging;
    private boolean pressedAgain;

    Position cursor() {
        return cursor;
    }

    void pointAt(Position position) {
        cursor = position;
    }

    boolean isHolding() {
        return held != null;
    }

    void drop() {
        held = null;
        isDragging = false;
    }

    private Optional<Move> moveTo(Position place) {
        return Stream.ofNullable(held)
                .flatMap(item -> item.moves().stream())
                .filter(move -> move.row() == place.row() && move.column() == place.column())
                .findFirst();
    }

    private boolean holds(Position position) {
        return held != null && held.position().equals(position);
    }

    /** Returns the mark of a place. Only the top card of a pile is marked as a target. */
    Highlight highlight(Position position, boolean isTop, boolean showsCursor, boolean isSelected) {
        if (holds(position)) {
            return Highlight.HELD;
        }
        if (showsCursor && position.equals(cursor)) {
            return Highlight.CURSOR;
        }
        if (isTop && held != null && moveTo(position).isPresent()) {
            return Highlight.TARGET;
        }
        return isSelected ? Highlight.SELECTED : Highlight.NONE;
    }

    InputResult press(Item item) {
        pressedAgain = holds(item.position());
        InputResult result = pressedAgain ? InputResult.HANDLED : choose(item);
        isDragging = held != null;
        return result;
    }

    InputResult drag(Optional<Item> over) {
        if (!isDragging || over.isEmpty() || over.get().position().equals(cursor)) {
            return InputResult.IGNORED;
        }
        cursor = over.get().position();
        return InputResult.HANDLED;
    }

    InputResult release(Optional<Item> over) {
        if (!isDragging) {
            return InputResult.IGNORED;
        }
        isDragging = false;
        if (over.isPresent() && holds(over.get().position())) {
            return pressedAgain ? choose(over.get()) : InputResult.HANDLED;
        }
        return finish(over.flatMap(item -> moveTo(item.position())).map(Move::command));
    }

    /** Puts down what is held, if anything is. */
    InputResult cancel() {
        if (held == null) {
            return InputResult.IGNORED;
        }
        cursor = held.position();
        return finish(Optional.empty());
    }

    /** A thing with both moves and a click is picked up first, and clicked when it is chosen again. */
    private InputResult choose(Item item) {
        cursor = item.position();
        Optional<Move> move = moveTo(cursor);
        if (move.isPresent()) {
            return finish(move.map(Move::command));
        }
        if (item.moves().isEmpty() || holds(cursor)) {
            return finish(item.click());
        }
        held = item;
        return InputResult.HANDLED;
    }

    private InputResult finish(Optional<String> command) {
        drop();
        return new InputResult(true, command);
    }

    /** Handles Enter, Esc, Tab and the arrows. The cursor stops at usable items, or at the targets of a held piece. */
    InputResult key(String key, List<Item> items) {
        Optional<Item> here = atCursor(items);
        if (key.equals("escape")) {
            return cancel();
        }
        if (key.equals("enter")) {
            InputResult result = here.filter(item -> isHolding() || item.isActive())
                    .map(this::choose)
                    .orElse(InputResult.IGNORED);
            if (isHolding()) {
                stops(items).stream().findFirst().ifPresent(target -> cursor = target.position());
            }
            return result;
        }
        List<Item> stops = stops(items);
        Optional<ArrowKey> arrow = ArrowKey.of(key);
        if (stops.isEmpty() || !(arrow.isPresent() || key.equals("tab") || key.equals("backtab"))) {
            return InputResult.IGNORED;
        }
        boolean back = arrow.map(side -> side.across + side.down < 0).orElse(key.equals("backtab"));
        int at = here.map(stops::indexOf).orElse(-1);
        Item next = stops.get(Math.floorMod(back ? Math.max(0, at) - 1 : at + 1, stops.size()));
        cursor = arrow.flatMap(side -> here.flatMap(from -> nearest(from, side, stops)))
                .orElse(next)
                .position();
        return InputResult.HANDLED;
    }

    private static Optional<Item> nearest(Item from, ArrowKey side, List<Item> stops) {
        return stops.stream()
                .filter(item -> (item.x() - from.x()) * side.across + (item.y() - from.y()) * side.down > 0)
                .min(Comparator.comparingInt(item -> Math.abs(item.x() - from.x()) * (side.across == 0 ? 3 : 1)
                        + Math.abs(item.y() - from.y()) * (side.across == 0 ? 2 : 3)));
    }

    private List<Item> stops(List<Item> items) {
        if (held == null) {
            return items.stream().filter(Item::isActive).toList();
        }
        Map<Move, Item> tops = new LinkedHashMap<>();
        items.forEach(item -> moveTo(item.position()).ifPresent(move -> tops.put(move, item)));
        return List.copyOf(tops.values());
    }

    Optional<Item> atCursor(List<Item> items) {
        return items.stream().filter(item -> item.position().equals(cursor)).findFirst();
    }

    /** Returns what Enter does at an item, and Esc while something is held. */
    List<String> hints(Item item) {
        Optional<String> enter = moveTo(item.position())
                .map(Move::command)
                .or(() -> item.moves().isEmpty() || holds(item.position()) ? item.click() : Optional.of("pick up"));
        return Stream.concat(
                        enter.map(action -> "enter " + action).stream(),
                        Stream.ofNullable(held).map(piece -> "esc put down"))
                .toList();
    }
}
