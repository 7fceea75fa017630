package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;

/** Draws the part of a board around its focus, or around a cursor that the arrows move. */
final class BoardPanel implements MainPanel {
    private static final int WIDEST_GLYPH = 4;
    private static final int TALLEST_CELL = 5;
    private static final int MOST_ROWS_TO_SPREAD = 10;
    private static final int FEWEST_ROWS_UNDER_RULERS = 7;

    private record Square(int row, int column) {}

    /** The state that persists between frames. */
    static final class Camera {
        private final ScrollAxis across = new ScrollAxis();
        private final ScrollAxis down = new ScrollAxis();
        private Square focus = new Square(0, 0);
        private boolean coloured;
        private boolean shaped;
        private boolean painted;
        private boolean movable;
        private List<Selection.Item> items = List.of();
        private int glyphWidth = 1;
        private int columnPitch = 2;
        private int rowPitch = 1;
        private int left;
        private int top;
        private boolean clickable;
        private int mouseX = -1;
        private int mouseY = -1;
    }

    private final Board board;
    private final Camera camera;
    private final Selection selection;
    private final boolean arrowsFree;

    BoardPanel(Board board, Camera camera, Selection selection, boolean arrowsFree) {
        this.selection = selection;
        this.board = board;
        this.camera = camera;
        this.arrowsFree = arrowsFree;
        Square focus = new Square(board.focusRow(), board.focusColumn());
        if (!focus.equals(camera.focus)) {
            camera.focus = focus;
            selection.pointAt(new Selection.Position(focus.row(), focus.column(), 0));
        }
        moveCursor(0, 0);
    }

    private void moveCursor(long rows, long columns) {
        int row = (int) ScrollAxis.clamp(selection.cursor().row() + rows, 0, board.rows() - 1);
        int column = (int) ScrollAxis.clamp(selection.cursor().column() + columns, 0, board.columns() - 1);
        selection.pointAt(new Selection.Position(row, column, 0));
    }

    @Override
    public int preferredHeight() {
        if (!board.background().isEmpty() || camera.coloured) {
            return Math.min(board.rows(), Short.MAX_VALUE) * TALLEST_CELL + 1;
        }
        return board.rows() <= MOST_ROWS_TO_SPREAD ? 2 * board.rows() + 1 : board.rows() + BoardRulers.HEIGHT;
    }

    @Override
    public PanelCaption draw(Canvas canvas) {
        Map<Square, Cell> cells;
        List<Object> assumed;
        BoardRulers rulers = new BoardRulers(
                board, canvas.height() - BoardRulers.HEIGHT >= Math.min(board.rows(), FEWEST_ROWS_UNDER_RULERS));
        do {
            assumed = measures();
            cells = frame(canvas, rulers);
        } while (!measures().equals(assumed));

        BoardRulers.Scale across = new BoardRulers.Scale(
                camera.across,
                camera.left,
                camera.columnPitch,
                selection.cursor().column());
        BoardRulers.Scale down = new BoardRulers.Scale(
                camera.down, camera.top, camera.rowPitch, selection.cursor().row());
        rulers.draw(canvas, across, down, camera.glyphWidth, camera.painted);
        Set<PanelCaption.Sign> signs = new HashSet<>();
        List<Selection.Item> items = new ArrayList<>();
        Optional<Selection.Position> pointed = pointedAt();
        cells.forEach((square, cell) -> {
            Selection.Item item = item(square, cell);
            items.add(item);
            draw(
                    canvas,
                    item,
                    cell,
                    pointed.filter(from -> !cell.isAbsent() && reaches(from, square))
                            .isPresent());
            if (board.hasLegend()) {
                signs.add(new PanelCaption.Sign(
                        CellPainter.glyph(cell, canvas.theme()),
                        cell.tone(),
                        cell.label(),
                        camera.painted ? cell.color() : OptionalInt.empty()));
            }
        });
        camera.items = items;
        String status = scrolls() ? board.rows() + " × " + board.columns() : "";
        if (hasCursor()) {
            status = cellAtCursor().label() + (scrolls() ? " · " + status : "");
        }
        return new PanelCaption(status, PanelCaption.legendOf(signs), ScrollAxis.beyond(camera.across, camera.down));
    }

    /** Returns the properties of the visible cells that affect the cell size. */
    private List<Object> measures() {
        return List.of(camera.glyphWidth, camera.coloured, camera.shaped, camera.movable);
    }

    private void draw(Canvas canvas, Selection.Item item, Cell cell, boolean isInReach) {
        Selection.Position at = item.position();
        Highlight highlight = selection.highlight(at, true, hasCursor(), cell.isSelected());
        if (highlight == Highlight.NONE && isInReach) {
            highlight = Highlight.IN_REACH;
        }
        if (camera.painted) {
            List<Integer> colours = board.background();
            OptionalInt background = colours.isEmpty() || cell.isAbsent()
                    ? OptionalInt.empty()
                    : OptionalInt.of(colours.get((at.row() + at.column()) % colours.size()));
            CellPainter.paint(
                    canvas.region(item.x(), item.y(), camera.columnPitch, camera.rowPitch),
                    cell,
                    background,
                    highlight);
            return;
        }
        AttributedStyle style = canvas.theme().style(cell.tone());
        if (highlight != Highlight.NONE) {
            style = highlight == Highlight.SELECTED
                    ? style.faintOff().bold().underline()
                    : style.faintOff().inverse();
            canvas.put(
                    item.x() - 1, item.y(), highlight.before + " ".repeat(camera.glyphWidth) + highlight.after, style);
        }
        canvas.put(item.x(), item.y(), canvas.fit(CellPainter.glyph(cell, canvas.theme()), WIDEST_GLYPH), style);
    }

    /** Scrolls the board and returns the visible cells. A wider glyph among them widens every column from then on. */
    private Map<Square, Cell> frame(Canvas canvas, BoardRulers rulers) {
        camera.painted = canvas.theme().hasColour()
                && (camera.coloured || !board.background().isEmpty());
        int gutter = rulers.width(camera.painted);
        int head = rulers.height(camera.painted);
        int width = canvas.width() - gutter;
        int height = canvas.height() - head;
        if (camera.painted) {
            sizeBlocks(width, height);
            follow(width / camera.columnPitch, height / camera.rowPitch);
            camera.left = gutter + (width - camera.across.shown() * camera.columnPitch) / 2;
            camera.top = head + (height - camera.down.shown() * camera.rowPitch) / 2;
        } else {
            int room = width - 2;
            int tight = camera.glyphWidth + 1;
            boolean hasWidth = (tight + 2L) * board.columns() <= room;
            boolean spread = hasWidth && 2L * board.rows() - 1 <= height;
            // The brackets of a held piece and its targets need columns of their own.
            boolean wide = spread || (hasWidth && camera.movable);
            camera.columnPitch = wide ? tight + 2 : tight;
            camera.rowPitch = spread ? 2 : 1;
            follow(wide ? board.columns() : (room + 1) / tight, spread ? board.rows() : height);
            camera.left = gutter + (width - (camera.across.shown() - 1) * camera.columnPitch - camera.glyphWidth) / 2;
            camera.top = head + (height - (camera.down.shown() - 1) * camera.rowPitch - 1) / 2;
        }
        Map<Square, Cell> cells = new LinkedHashMap<>();
        for (int y = 0; y < camera.down.shown(); y++) {
            for (int x = 0; x < camera.across.shown(); x++) {
                Square square = new Square((int) camera.down.start() + y, (int) camera.across.start() + x);
                Cell cell = board.cell(square.row(), square.column());
                cells.put(square, cell);
                camera.glyphWidth = Math.max(
                        camera.glyphWidth,
                        TextWidth.width(canvas.fit(CellPainter.glyph(cell, canvas.theme()), WIDEST_GLYPH)));
                camera.clickable |= cell.click().or(cell::secondClick).isPresent();
                camera.movable |= !cell.moves().isEmpty();
                for (Cell layer : CellPainter.layers(cell)) {
                    camera.coloured |= layer.color().isPresent();
                    camera.shaped |= layer.shape() != Cell.Shape.FILL;
                }
            }
        }
        return cells;
    }

    /** Picks the largest roughly square cell size at which the whole board fits, with room for brackets if possible. */
    private void sizeBlocks(int width, int height) {
        int widest = width / board.columns();
        camera.rowPitch = (int) ScrollAxis.clamp(Math.min(height / board.rows(), widest / 2), 1, TALLEST_CELL);
        int wanted = Math.max(2 * camera.rowPitch + (camera.shaped ? 2 : 1), camera.glyphWidth + 2);
        camera.columnPitch = Math.max(Math.max(2, camera.glyphWidth), Math.min(wanted, widest));
    }

    private void follow(int columns, int rows) {
        camera.across.follow(selection.cursor().column(), columns / 4, columns, board.columns());
        camera.down.follow(selection.cursor().row(), rows / 3, rows, board.rows());
    }

    private Selection.Item item(Square square, Cell cell) {
        return new Selection.Item(
                new Selection.Position(square.row(), square.column(), 0),
                cell.label(),
                cell.moves(),
                cell.click(),
                camera.left + (square.column() - (int) camera.across.start()) * camera.columnPitch,
                camera.top + (square.row() - (int) camera.down.start()) * camera.rowPitch);
    }

    private boolean scrolls() {
        return camera.across.scrolls() || camera.down.scrolls();
    }

    private boolean hasCursor() {
        return camera.movable || (arrowsFree && (camera.clickable || scrolls()));
    }

    private Cell cellAtCursor() {
        return board.cell(selection.cursor().row(), selection.cursor().column());
    }

    @Override
    public InputResult key(String key) {
        if (!hasCursor()) {
            return InputResult.IGNORED;
        }
        Optional<ArrowKey> arrow = ArrowKey.of(key);
        // Where the board scrolls, a target may be out of sight, so the cursor must be free to go there.
        if (arrow.isPresent() && (!selection.isHolding() || scrolls())) {
            long stride = ArrowKey.stride(key);
            moveCursor(stride * arrow.get().down, stride * arrow.get().across);
            return InputResult.HANDLED;
        }
        if (key.equals("tab")
                && !selection.isHolding()
                && (!camera.movable || cellAtCursor().secondClick().isPresent())) {
            return cellAtCursor().secondClick().map(InputResult::send).orElse(InputResult.IGNORED);
        }
        return selection.key(key, camera.items);
    }

    private Optional<Selection.Item> at(int x, int y) {
        int slack = camera.painted ? 0 : (camera.columnPitch - camera.glyphWidth) / 2;
        int across = Math.floorDiv(x - camera.left + slack, camera.columnPitch);
        int down = Math.floorDiv(y - camera.top, camera.rowPitch);
        long row = camera.down.start() + down;
        long column = camera.across.start() + across;
        boolean inSight = across >= 0 && across < camera.across.shown() && down >= 0 && down < camera.down.shown();
        if (!inSight || row >= board.rows() || column >= board.columns()) {
            return Optional.empty();
        }
        return Optional.of(item(new Square((int) row, (int) column), board.cell((int) row, (int) column)));
    }

    @Override
    public InputResult click(int x, int y, boolean second) {
        Optional<Selection.Item> item = at(x, y);
        if (item.isEmpty() || (second && selection.isHolding())) {
            return selection.cancel();
        }
        Selection.Position at = item.get().position();
        if (hasCursor() && !second) {
            return selection.press(item.get());
        }
        if (hasCursor()) {
            selection.pointAt(at);
        }
        return (second
                        ? board.cell(at.row(), at.column()).secondClick()
                        : item.get().click())
                .map(InputResult::send)
                .orElse(hasCursor() ? InputResult.HANDLED : InputResult.IGNORED);
    }

    @Override
    public InputResult drag(int x, int y) {
        // The camera follows the cursor, and must not slide the board under the mouse.
        return scrolls() ? InputResult.IGNORED : selection.drag(at(x, y));
    }

    @Override
    public InputResult hover(int x, int y) {
        Optional<Selection.Position> before = pointedAt();
        camera.mouseX = x;
        camera.mouseY = y;
        return pointedAt().equals(before) ? InputResult.IGNORED : InputResult.HANDLED;
    }

    /** Returns the cell with a reach that is under the mouse, or else under the cursor. */
    private Optional<Selection.Position> pointedAt() {
        return Stream.concat(
                        at(camera.mouseX, camera.mouseY).map(Selection.Item::position).stream(),
                        Stream.of(selection.cursor()).filter(cursor -> hasCursor()))
                .filter(at -> board.cell(at.row(), at.column()).reach() > 0)
                .findFirst();
    }

    private boolean reaches(Selection.Position from, Square to) {
        int steps = Math.abs(from.row() - to.row()) + Math.abs(from.column() - to.column());
        return steps > 0 && steps <= board.cell(from.row(), from.column()).reach();
    }

    @Override
    public InputResult release(int x, int y) {
        return selection.release(at(x, y));
    }

    @Override
    public List<String> hints() {
        List<String> hints = new ArrayList<>();
        if (hasCursor()) {
            hints.add(selection.isHolding() ? "arrows target" : arrowsFree ? "arrows cursor" : "tab cursor");
            hints.addAll(selection.hints(
                    item(new Square(selection.cursor().row(), selection.cursor().column()), cellAtCursor())));
            cellAtCursor().secondClick().ifPresent(command -> hints.add("tab " + command));
        }
        return hints;
    }
}
