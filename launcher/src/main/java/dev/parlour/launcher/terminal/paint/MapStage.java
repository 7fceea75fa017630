package dev.parlour.launcher.terminal.paint;

import dev.parlour.core.view.Link;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Tone;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** Draws a map of places around the current one. The arrows look further afield until the player moves. */
final class MapStage implements Stage {
    private static final int NARROWEST_SLOT = 14;
    private static final int WIDEST_SLOT = 30;

    /** The room around the outermost places for their unexplored ways. */
    private static final int RIM_ACROSS = 3;

    private static final int RIM_DOWN = 2;

    /** What is kept from one view to the next. */
    static final class Camera {
        private final Axis across = new Axis();
        private final Axis down = new Axis();
        private String current = "";
        private long columnsAway;
        private long rowsAway;
        private MapGrid grid = new MapGrid(0, 0, 0, 0);
    }

    private final PlaceMap map;
    private final Camera camera;
    private final boolean arrowsFree;
    private final LongSummaryStatistics rows;
    private final LongSummaryStatistics columns;
    private final int rim;

    MapStage(PlaceMap map, Camera camera, boolean arrowsFree) {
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

    private static long extent(LongSummaryStatistics squares, int size, int gap, int rim) {
        return squares.getCount() == 0 ? 1 : (squares.getMax() - squares.getMin()) * (size + gap) + size + 2L * rim;
    }

    private long width(int slot) {
        return extent(columns, slot, MapGrid.GAP_ACROSS, rim);
    }

    private long height(int gap) {
        return extent(rows, 1, gap, RIM_DOWN);
    }

    @Override
    public int preferredHeight() {
        // Room for three rows of places from the start, so that the screen doesn't jump with the first steps.
        return (int) Axis.clamp(height(MapGrid.GAP_DOWN), 13, Short.MAX_VALUE);
    }

    @Override
    public Caption draw(Canvas canvas) {
        if (map.places().isEmpty()) {
            return new Caption("nothing yet", List.of(), List.of());
        }
        MapGrid grid = aim(canvas);
        camera.grid = grid;
        List<Caption.Sign> legend = new Ways(map, grid, canvas).draw();
        for (Place place : map.places()) {
            if (grid.shows(place, canvas, 0)) {
                drawPlace(place, grid, canvas);
            }
        }
        return new Caption("", legend, Axis.beyond(camera.across, camera.down));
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
        long column = Axis.clamp(here.column() + camera.columnsAway, columns.getMin(), columns.getMax());
        long row = Axis.clamp(here.row() + camera.rowsAway, rows.getMin(), rows.getMax());
        camera.columnsAway = column - here.column();
        camera.rowsAway = row - here.row();
        int slot = slot(canvas.width());
        // A low canvas shortens the lines, to show the neighbours to the north and south.
        int gap = canvas.height() > 2 * (1 + MapGrid.GAP_DOWN) ? MapGrid.GAP_DOWN : MapGrid.GAP_DOWN - 1;
        long pitch = (long) slot + MapGrid.GAP_ACROSS;
        long left = rim - columns.getMin() * pitch;
        long top = RIM_DOWN - rows.getMin() * (1 + gap);
        camera.across.follow(left + column * pitch + slot / 2, canvas.width(), canvas.width(), width(slot));
        camera.down.follow(top + row * (1 + gap), canvas.height(), canvas.height(), height(gap));
        return new MapGrid(
                slot,
                gap,
                left - camera.across.start() + (canvas.width() - camera.across.shown()) / 2,
                top - camera.down.start() + (canvas.height() - camera.down.shown()) / 2);
    }

    /** Gives names the room that they need, as far as the whole map or three columns of it still fit. */
    private int slot(int room) {
        int longest = map.places().stream()
                .mapToInt(place -> Canvas.width(place.name()) + 4)
                .max()
                .orElse(0);
        long abreast = Math.min(3, columns.getMax() - columns.getMin() + 1);
        long share = (room - 2L * rim + MapGrid.GAP_ACROSS) / abreast - MapGrid.GAP_ACROSS;
        return (int) Axis.clamp(Math.min(longest, share), NARROWEST_SLOT, WIDEST_SLOT);
    }

    private static void drawPlace(Place place, MapGrid grid, Canvas canvas) {
        int room = grid.slot() - 2;
        String name = canvas.fit((place.isCurrent() ? "@ " : "") + place.name(), room);
        int spare = room - Glyphs.width(name);
        String label = " ".repeat(spare / 2) + name + " ".repeat(spare - spare / 2);
        int x = grid.x(place);
        int y = grid.y(place);
        if (place.isCurrent()) {
            canvas.put(
                    x, y, "[" + label + "]", canvas.theme().style(Tone.ACCENT).inverse());
        } else {
            canvas.put(x, y, "[" + label + "]", Tone.PLAIN);
        }
    }

    private boolean scrolls() {
        return camera.across.scrolls() || camera.down.scrolls();
    }

    @Override
    public Response key(String key) {
        Optional<Arrow> arrow = Arrow.of(key);
        if (arrow.isEmpty() || !scrolls()) {
            return Response.IGNORED;
        }
        camera.columnsAway += (long) arrow.get().across * Arrow.stride(key);
        camera.rowsAway += (long) arrow.get().down * Arrow.stride(key);
        return Response.HANDLED;
    }

    @Override
    public Response click(int x, int y, boolean second) {
        MapGrid grid = camera.grid;
        return map.places().stream()
                .filter(place -> !second && y == grid.y(place) && x >= grid.x(place) && x < grid.x(place) + grid.slot())
                .flatMap(place -> place.click().stream())
                .findFirst()
                .map(Response::send)
                .orElse(Response.IGNORED);
    }

    @Override
    public List<String> hints() {
        return scrolls() ? List.of(arrowsFree ? "arrows pan the map" : "shift-arrows pan the map") : List.of();
    }
}
