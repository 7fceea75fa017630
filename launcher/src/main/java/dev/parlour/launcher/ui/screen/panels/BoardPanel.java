package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jline.utils.AttributedStyle;

/** Draws the part of a board around its focus, or around a cursor that the arrows move. */
final class BoardPanel implements MainPanel {
    private static final int WIDEST_GLYPH = 4;
    private static final int MOST_ROWS_TO_SPREAD = 10;
    private static final int FEWEST_ROWS_UNDER_RULERS = 7;

    private record Square(int row, int column) {}

    /** What is kept from one view to the next. */
    static final class Camera {
        private final ScrollAxis across = new ScrollAxis();
        private final ScrollAxis down = new ScrollAxis();
        private Square focus = new Square(0, 0);
        private Square cursor = focus;
        private int glyphWidth = 1;
        private int columnPitch = 2;
        private int rowPitch = 1;
        private int left;
        private int top;
        private boolean clickable;
    }

    private final Board board;
    private final Camera camera;
    private final boolean arrowsFree;

    BoardPanel(Board board, Camera camera, boolean arrowsFree) {
        this.board = board;
        this.camera = camera;
        this.arrowsFree = arrowsFree;
        Square focus = new Square(board.focusRow(), board.focusColumn());
        if (!focus.equals(camera.focus)) {
            camera.focus = focus;
            camera.cursor = focus;
        }
        moveCursor(0, 0);
    }

    private void moveCursor(long rows, long columns) {
        int row = (int) ScrollAxis.clamp(camera.cursor.row() + rows, 0, board.rows() - 1);
        int column = (int) ScrollAxis.clamp(camera.cursor.column() + columns, 0, board.columns() - 1);
        camera.cursor = new Square(row, column);
    }

    @Override
    public int preferredHeight() {
        return board.rows() <= MOST_ROWS_TO_SPREAD ? 2 * board.rows() + 1 : board.rows() + BoardRulers.HEIGHT;
    }

    @Override
    public PanelCaption draw(Canvas canvas) {
        Map<Square, Cell> cells;
        int assumed;
        boolean ruled = hasRulers(canvas);
        do {
            assumed = camera.glyphWidth;
            cells = frame(canvas, ruled);
        } while (camera.glyphWidth > assumed);

        if (ruled) {
            BoardRulers.draw(
                    canvas,
                    new BoardRulers.Scale(camera.across, camera.left, camera.columnPitch, camera.cursor.column()),
                    new BoardRulers.Scale(camera.down, camera.top, camera.rowPitch, camera.cursor.row()),
                    camera.glyphWidth);
        }
        Set<PanelCaption.Sign> signs = new HashSet<>();
        cells.forEach((square, cell) -> {
            canvas.put(x(square), y(square), canvas.fit(cell.glyph(), WIDEST_GLYPH), cell.tone());
            signs.add(PanelCaption.Sign.of(cell));
        });
        String status = scrolls() ? board.rows() + " × " + board.columns() : "";
        if (hasCursor()) {
            Square at = camera.cursor;
            Cell cell = cellAtCursor();
            AttributedStyle style = canvas.theme().style(cell.tone()).faintOff().inverse();
            canvas.put(x(at) - 1, y(at), "[" + " ".repeat(camera.glyphWidth) + "]", style);
            canvas.put(x(at), y(at), canvas.fit(cell.glyph(), WIDEST_GLYPH), style);
            status = cell.label() + (scrolls() ? " · " + status : "");
        }
        return new PanelCaption(status, PanelCaption.legendOf(signs), ScrollAxis.beyond(camera.across, camera.down));
    }

    private boolean hasRulers(Canvas canvas) {
        return board.isNumbered()
                && canvas.height() - BoardRulers.HEIGHT >= Math.min(board.rows(), FEWEST_ROWS_UNDER_RULERS);
    }

    /** Aims the camera and returns the cells in sight. A wider glyph among them widens every column from then on. */
    private Map<Square, Cell> frame(Canvas canvas, boolean ruled) {
        int gutter = ruled ? BoardRulers.width(board.rows()) : 0;
        int head = ruled ? BoardRulers.HEIGHT : 0;
        int width = canvas.width() - gutter;
        int height = canvas.height() - head;
        int room = width - 2;
        int tight = camera.glyphWidth + 1;
        boolean spread = 2L * board.rows() - 1 <= height && (tight + 2L) * board.columns() <= room;
        camera.columnPitch = spread ? tight + 2 : tight;
        camera.rowPitch = spread ? 2 : 1;
        int columns = spread ? board.columns() : (room + 1) / tight;
        int rows = spread ? board.rows() : height;
        camera.across.follow(camera.cursor.column(), columns / 4, columns, board.columns());
        camera.down.follow(camera.cursor.row(), rows / 3, rows, board.rows());
        camera.left = gutter + (width - (camera.across.shown() - 1) * camera.columnPitch - camera.glyphWidth) / 2;
        camera.top = head + (height - (camera.down.shown() - 1) * camera.rowPitch - 1) / 2;
        Map<Square, Cell> cells = new LinkedHashMap<>();
        for (int y = 0; y < camera.down.shown(); y++) {
            for (int x = 0; x < camera.across.shown(); x++) {
                Square square = new Square((int) camera.down.start() + y, (int) camera.across.start() + x);
                Cell cell = board.cell(square.row(), square.column());
                cells.put(square, cell);
                camera.glyphWidth =
                        Math.max(camera.glyphWidth, TextWidth.width(canvas.fit(cell.glyph(), WIDEST_GLYPH)));
                camera.clickable |= cell.click().or(cell::secondClick).isPresent();
            }
        }
        return cells;
    }

    private int x(Square square) {
        return camera.left + (square.column() - (int) camera.across.start()) * camera.columnPitch;
    }

    private int y(Square square) {
        return camera.top + (square.row() - (int) camera.down.start()) * camera.rowPitch;
    }

    private boolean scrolls() {
        return camera.across.scrolls() || camera.down.scrolls();
    }

    private boolean hasCursor() {
        return arrowsFree && (camera.clickable || scrolls());
    }

    private Cell cellAtCursor() {
        return board.cell(camera.cursor.row(), camera.cursor.column());
    }

    @Override
    public InputResult key(String key) {
        if (!hasCursor()) {
            return InputResult.IGNORED;
        }
        Optional<ArrowKey> arrow = ArrowKey.of(key);
        if (arrow.isPresent()) {
            long stride = ArrowKey.stride(key);
            moveCursor(stride * arrow.get().down, stride * arrow.get().across);
            return InputResult.HANDLED;
        }
        Optional<String> command = switch (key) {
            case "enter" -> cellAtCursor().click();
            case "tab" -> cellAtCursor().secondClick();
            default -> Optional.empty();
        };
        return command.map(InputResult::send).orElse(InputResult.IGNORED);
    }

    @Override
    public InputResult click(int x, int y, boolean second) {
        int across = Math.floorDiv(x - camera.left + (camera.columnPitch - camera.glyphWidth) / 2, camera.columnPitch);
        int down = Math.floorDiv(y - camera.top, camera.rowPitch);
        long row = camera.down.start() + down;
        long column = camera.across.start() + across;
        boolean inSight = across >= 0 && across < camera.across.shown() && down >= 0 && down < camera.down.shown();
        if (!inSight || row >= board.rows() || column >= board.columns()) {
            return InputResult.IGNORED;
        }
        Cell cell = board.cell((int) row, (int) column);
        if (hasCursor()) {
            camera.cursor = new Square((int) row, (int) column);
        }
        return (second ? cell.secondClick() : cell.click())
                .map(InputResult::send)
                .orElse(hasCursor() ? InputResult.HANDLED : InputResult.IGNORED);
    }

    @Override
    public List<String> hints() {
        List<String> hints = new ArrayList<>();
        if (hasCursor()) {
            hints.add("arrows cursor");
            cellAtCursor().click().ifPresent(command -> hints.add("enter " + command));
            cellAtCursor().secondClick().ifPresent(command -> hints.add("tab " + command));
        }
        return hints;
    }
}
