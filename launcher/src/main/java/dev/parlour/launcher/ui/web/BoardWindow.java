package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Tone;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The visible cells of a board, with the pictures that the page lacks. Pictures travel as data addresses: the browser
 * never names a path, and an SVG that is only ever an image can't run script.
 */
final class BoardWindow {
    private static final Logger log = LoggerFactory.getLogger(BoardWindow.class);
    private static final int LONGEST_SIDE = 100;
    private static final int LARGEST_PICTURE = 1 << 20;

    /** {@code pictures} has a data address for each picture that was not known, or empty text if it can't be used. */
    record BoardWindowJson(int row, int column, List<List<CellJson>> cells, Map<String, String> pictures) {}

    record CellJson(
            String glyph,
            String label,
            Tone tone,
            @Nullable String picture,
            String badge,
            @Nullable String click,
            @Nullable String secondClick) {
        static CellJson of(Cell cell) {
            return new CellJson(
                    cell.glyph(),
                    cell.label(),
                    cell.tone(),
                    cell.picture().orElse(null),
                    cell.badge(),
                    cell.click().orElse(null),
                    cell.secondClick().orElse(null));
        }
    }

    private final int top;
    private final int left;
    private final int rows;
    private final int columns;
    private final List<?> knownPictures;

    BoardWindow(RequestBody request) {
        top = request.index("row");
        left = request.index("column");
        rows = request.whole("rows", 1, LONGEST_SIDE);
        columns = request.whole("columns", 1, LONGEST_SIDE);
        knownPictures = request.list("knownPictures");
    }

    BoardWindowJson of(Board board, ClassLoader jar) {
        List<List<CellJson>> lines = new ArrayList<>();
        Map<String, String> pictures = new HashMap<>();
        for (int row = top; row < board.rows() && row - top < rows; row++) {
            List<CellJson> line = new ArrayList<>();
            for (int column = left; column < board.columns() && column - left < columns; column++) {
                Cell cell = board.cell(row, column);
                cell.picture()
                        .filter(path -> !knownPictures.contains(path))
                        .ifPresent(path -> pictures.computeIfAbsent(path, any -> picture(jar, path)));
                line.add(CellJson.of(cell));
            }
            lines.add(line);
        }
        return new BoardWindowJson(top, left, lines, pictures);
    }

    /** Returns empty text for a picture that can't be used, and the page shows the glyph instead. */
    static String picture(ClassLoader jar, String path) {
        String type = path.endsWith(".svg") ? "image/svg+xml" : path.endsWith(".png") ? "image/png" : "";
        try (InputStream in = jar.getResourceAsStream(path.replaceFirst("^/", ""))) {
            byte[] bytes = in == null ? new byte[0] : in.readNBytes(LARGEST_PICTURE + 1);
            if (!type.isEmpty() && bytes.length > 0 && bytes.length <= LARGEST_PICTURE) {
                return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
            }
            log.warn("The picture {} is not an SVG or PNG file of up to 1 MB in the game's jar", path);
        } catch (IOException e) {
            log.warn("The picture {} can't be read", path, e);
        }
        return "";
    }
}
