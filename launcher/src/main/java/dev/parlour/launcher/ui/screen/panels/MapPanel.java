package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Link;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Tone;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a map centred on the current place. The arrows pan it until the player moves. */
final class MapPanel implements MainPanel {
    /** A place at the edge with fewer columns than this in sight shows no name. */
    private static final int LEAST_FOR_NAME = 4;

    /** The room around the outermost places for their unexplored ways. */
    private static final int RIM_ACROSS = 3;

    private static final int RIM_DOWN = 2;

    private static final int FURTHEST_OUT = 2;

    /** The state that persists between frames. */
    static final class Camera {
        private final ScrollAxis across = new ScrollAxis();
        private final ScrollAxis down = new ScrollAxis();
        private String current = "";
        private long columnsAway;
        private long rowsAway;
        private int zoomedOut;
        private @Nullable MapGrid grid;
    }

    private final PlaceMap map;
    private final Camera camera;
    private final boolean arrowsFree;
    private final LongSummaryStatistics rows;
    private final LongSummaryStatistics columns;
    private final int rim;

    MapPanel(PlaceMap map, Camera camera, boolean arrowsFree) {
        this.map = map;
        this.camera = camera;
        this.arrowsFree = arrowsFree;
        this.rows = map.places().stream().mapToLong(Place::row).summaryStatistics();
        this.columns = map.places().stream().mapToLong(Place::column).summaryStatistics();
        this.rim = map.links().stream().anyMatch(this::sticksOut) ? RIM_ACROSS : 0;
    }

    private boolean sticksOut(Link link) {
        long column = (long) map.place(link.from()).column() + link.columnStep();
        return column < columns.getMin() || column > columns.getMax();
    }

    private long height(int gap) {
        return rows.getCount() == 0 ? 1 : (rows.getMax() - rows.getMin()) * (1 + gap) + 1 + 2 * RIM_DOWN;
    }

    @Override
    public int preferredHeight() {
        // Room for three rows of places from the start, so that the screen doesn't jump with the first steps.
        return (int) ScrollAxis.clamp(height(MapGrid.GAP_DOWN), 13, Short.MAX_VALUE);
    }

    @Override
    public PanelCaption draw(Canvas canvas) {
        if (map.places().isEmpty()) {
            camera.grid = null;
            return new PanelCaption("nothing yet", List.of(), List.of());
        }
        MapGrid grid = aim(canvas);
        camera.grid = grid;
        List<PanelCaption.Sign> legend = new MapLinks(map, grid, canvas).draw();
        for (Place place : map.places()) {
            if (grid.shows(place, canvas, 0)) {
                drawPlace(place, grid, canvas);
            }
        }
        return new PanelCaption("", legend, ScrollAxis.beyond(camera.across, camera.down));
    }

    private MapGrid aim(Canvas canvas) {
        Place here = map.places().stream()
                .filter(Place::isCurrent)
                .findFirst()
                .orElse(map.places().get(0));
        if (!here.id().equals(camera.current)) {
            camera.current = here.id();
            camera.columnsAway = 0;
            camera.rowsAway = 0;
        }
        long column = ScrollAxis.clamp(here.column() + camera.columnsAway, columns.getMin(), columns.getMax());
        long row = ScrollAxis.clamp(here.row() + camera.rowsAway, rows.getMin(), rows.getMax());
        camera.columnsAway = column - here.column();
        camera.rowsAway = row - here.row();
        MapColumns spans = new MapColumns(map.places(), canvas.width(), camera.zoomedOut);
        // A low canvas shortens the lines, to show the neighbours to the north and south.
        int gap = camera.zoomedOut == 0 && canvas.height() > 2 * (1 + MapGrid.GAP_DOWN)
                ? MapGrid.GAP_DOWN
                : MapGrid.GAP_DOWN - 1;
        long top = RIM_DOWN - rows.getMin() * (1 + gap);
        camera.across.follow(
                rim + spans.middle((int) column), canvas.width(), canvas.width(), spans.width() + 2L * rim);
        camera.down.follow(top + row * (1 + gap), canvas.height(), canvas.height(), height(gap));
        return new MapGrid(
                spans,
                gap,
                rim - camera.across.start() + (canvas.width() - camera.across.shown()) / 2,
                top - camera.down.start() + (canvas.height() - camera.down.shown()) / 2);
    }

    /** A clipped place loses its bracket on that side, and keeps the start of its name visible. */
    private static void drawPlace(Place place, MapGrid grid, Canvas canvas) {
        int x = grid.x(place);
        int end = x + grid.width(place);
        String open = x < 0 ? "" : "[";
        String close = end > canvas.width() ? "" : "]";
        int room = Math.min(end, canvas.width()) - Math.max(x, 0) - open.length() - close.length();
        String name = room < LEAST_FOR_NAME ? "" : canvas.fit((place.isCurrent() ? "@ " : "") + place.name(), room);
        int spare = room - TextWidth.width(name);
        String label = open + " ".repeat(spare / 2) + name + " ".repeat(spare - spare / 2) + close;
        Theme theme = canvas.theme();
        canvas.put(
                Math.max(x, 0),
                grid.y(place),
                label,
                place.isCurrent() ? theme.style(Tone.ACCENT).inverse() : theme.style(Tone.PLAIN));
    }

    private boolean scrolls() {
        return camera.across.scrolls() || camera.down.scrolls();
    }

    @Override
    public InputResult key(String key) {
        if (key.equals("+") || key.equals("-")) {
            int before = camera.zoomedOut;
            camera.zoomedOut = (int) ScrollAxis.clamp(before + (key.equals("-") ? 1L : -1L), 0, FURTHEST_OUT);
            return InputResult.HANDLED;
        }
        Optional<ArrowKey> arrow = ArrowKey.of(key);
        if (arrow.isEmpty() || !scrolls()) {
            return InputResult.IGNORED;
        }
        camera.columnsAway += (long) arrow.get().across * ArrowKey.stride(key);
        camera.rowsAway += (long) arrow.get().down * ArrowKey.stride(key);
        return InputResult.HANDLED;
    }

    @Override
    public InputResult click(int x, int y, boolean second) {
        MapGrid grid = camera.grid;
        if (grid == null || second) {
            return InputResult.IGNORED;
        }
        return map.places().stream()
                .filter(place -> y == grid.y(place) && x >= grid.x(place) && x < grid.x(place) + grid.width(place))
                .flatMap(place -> place.click().stream())
                .findFirst()
                .map(InputResult::send)
                .orElse(InputResult.IGNORED);
    }

    @Override
    public List<String> hints() {
        if (scrolls()) {
            return List.of(arrowsFree ? "arrows pan the map" : "shift-arrows pan the map", "+/- zoom");
        }
        return camera.zoomedOut > 0 ? List.of("+/- zoom") : List.of();
    }
}
