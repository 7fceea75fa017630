package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.ui.web.PanelJson.MoveJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the visible cells of a board, with any pictures that the page has not cached yet. */
final class BoardWindow {
    private static final int LONGEST_SIDE = 100;

    record BoardWindowJson(int row, int column, List<List<CellJson>> cells, Map<String, String> pictures) {}

    /** {@code layers} is ordered from the bottom up, and is empty for a hole in the board. */
    record CellJson(
            String label,
            List<LayerJson> layers,
            boolean selected,
            List<MoveJson> moves,
            @Nullable String click,
            @Nullable String secondClick,
            @Nullable Integer reach) {
        static CellJson of(Cell cell) {
            List<Cell> stack = groundFirst(cell).toList();
            return new CellJson(
                    cell.label(),
                    stack.stream()
                            .filter(one -> !one.isAbsent())
                            .map(LayerJson::of)
                            .toList(),
                    stack.stream().anyMatch(Cell::isSelected),
                    cell.moves().stream().map(MoveJson::of).toList(),
                    cell.click().orElse(null),
                    cell.secondClick().orElse(null),
                    cell.reach() > 0 ? cell.reach() : null);
        }

        private static Stream<Cell> groundFirst(Cell cell) {
            return Stream.concat(cell.below().stream().flatMap(CellJson::groundFirst), Stream.of(cell));
        }
    }

    record LayerJson(
            String caption,
            Tone tone,
            @Nullable String picture,
            String badge,
            @Nullable Integer color,
            String shape,
            @Nullable String id) {
        static LayerJson of(Cell cell) {
            return new LayerJson(
                    cell.caption(),
                    cell.tone(),
                    cell.picture().orElse(null),
                    cell.badge(),
                    cell.color().isPresent() ? cell.color().getAsInt() : null,
                    cell.shape().name().toLowerCase(Locale.ROOT),
                    cell.id().orElse(null));
        }
    }

    private final int top;
    private final int left;
    private final int rows;
    private final int columns;
    private final PagePictures pictures;

    BoardWindow(RequestBody request) {
        top = request.index("row");
        left = request.index("column");
        rows = request.whole("rows", 1, LONGEST_SIDE);
        columns = request.whole("columns", 1, LONGEST_SIDE);
        pictures = new PagePictures(request);
    }

    BoardWindowJson of(Board board, ClassLoader jar) {
        List<List<CellJson>> lines = new ArrayList<>();
        for (int row = top; row < board.rows() && row - top < rows; row++) {
            List<CellJson> line = new ArrayList<>();
            for (int column = left; column < board.columns() && column - left < columns; column++) {
                line.add(CellJson.of(board.cell(row, column)));
            }
            lines.add(line);
        }
        Stream<String> paths = lines.stream()
                .flatMap(List::stream)
                .flatMap(cell -> cell.layers().stream())
                .flatMap(layer -> Stream.ofNullable(layer.picture()));
        return new BoardWindowJson(top, left, lines, pictures.among(paths, jar));
    }
}
