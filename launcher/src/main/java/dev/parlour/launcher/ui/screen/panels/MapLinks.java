package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Link;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Tone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Draws the links of a map, once. Neighbours are joined by a line. Any other link has the same number at both ends, and
 * is spelt out in the legend.
 */
final class MapLinks {
    private static final PanelCaption.Sign LOCK = new PanelCaption.Sign("#", Tone.BAD, "locked");
    private static final PanelCaption.Sign UNEXPLORED = new PanelCaption.Sign("?", Tone.WARNING, "unexplored");
    private static final int CORNERS = 4;

    private record Spot(int x, int y) {}

    private final PlaceMap map;
    private final MapGrid grid;
    private final Canvas canvas;
    private final Theme theme;
    private final Map<String, Integer> badges = new HashMap<>();
    private final Map<Spot, Symbol> lines = new HashMap<>();
    private final Set<PanelCaption.Sign> signs = new HashSet<>();
    private final List<PanelCaption.Sign> numbered = new ArrayList<>();

    MapLinks(PlaceMap map, MapGrid grid, Canvas canvas) {
        this.map = map;
        this.grid = grid;
        this.canvas = canvas;
        this.theme = canvas.theme();
    }

    /** Draws the visible links, and returns their legend with the numbered links first. */
    List<PanelCaption.Sign> draw() {
        List<Link> inSight = map.links().stream()
                .filter(link -> ends(link).anyMatch(place -> grid.shows(place, canvas, MapGrid.GAP_DOWN)))
                .sorted(Comparator.comparing(link -> ends(link).noneMatch(Place::isCurrent)))
                .toList();
        inSight.stream().filter(this::joinsNeighbours).forEach(this::drawLine);
        inSight.stream().filter(link -> !joinsNeighbours(link)).forEach(this::drawStub);
        if (map.places().stream().anyMatch(Place::isCurrent)) {
            signs.add(new PanelCaption.Sign("@", Tone.ACCENT, "you"));
        }
        return Stream.concat(numbered.stream(), PanelCaption.legendOf(signs).stream())
                .toList();
    }

    private Stream<Place> ends(Link link) {
        return Stream.concat(Stream.of(link.from()), link.to().stream()).map(map::place);
    }

    private static boolean hasSide(Link link) {
        return link.rowStep() != 0 || link.columnStep() != 0;
    }

    private boolean joinsNeighbours(Link link) {
        Place from = map.place(link.from());
        return hasSide(link)
                && link.to()
                        .map(map::place)
                        .filter(to -> to.row() - from.row() == link.rowStep()
                                && to.column() - from.column() == link.columnStep())
                        .isPresent();
    }

    /** Returns the spot some steps along a link, from 0 beside its place. */
    private Spot along(Link link, int step) {
        Place from = map.place(link.from());
        int out = link.rowStep() == 0 ? step : 1 + step * 2 / (grid.gapDown() - 1);
        int x = switch (link.columnStep()) {
            case -1 -> -1 - out;
            case 1 -> grid.width(from) + out;
            default -> grid.width(from) / 2;
        };
        return new Spot(grid.x(from) + x, grid.y(from) + link.rowStep() * (step + 1));
    }

    private void drawLine(Link link) {
        int length = link.rowStep() == 0 ? MapColumns.GAP : grid.gapDown();
        for (int step = 0; step < length; step++) {
            stroke(link, step);
        }
        if (link.isLocked()) {
            // The middle of a diagonal may be where another crosses it.
            boolean diagonal = link.rowStep() != 0 && link.columnStep() != 0;
            lock(along(link, diagonal ? 0 : (length - 1) / 2));
        }
        if (link.isOneWay()) {
            Spot end = along(link, length - 1);
            put(end, head(link), Tone.WARNING);
            explain(end, new PanelCaption.Sign(theme.symbol(Symbol.RIGHT), Tone.WARNING, "one way"));
        }
    }

    private void stroke(Link link, int step) {
        Symbol line = link.rowStep() == link.columnStep() ? Symbol.FALLING : Symbol.RISING;
        if (link.rowStep() == 0 || link.columnStep() == 0) {
            line = link.rowStep() == 0 ? Symbol.ACROSS : Symbol.UPRIGHT;
        }
        Spot spot = along(link, step);
        Symbol before = lines.putIfAbsent(spot, line);
        if (before != line) {
            put(spot, theme.symbol(before == null ? line : Symbol.CROSSED), Tone.DIM);
        }
    }

    private String head(Link link) {
        int way = 3 * (link.rowStep() + 1) + link.columnStep() + 1;
        return theme.either("↖↑↗← →↙↓↘", "^^^< >vvv").substring(way, way + 1);
    }

    private void lock(Spot spot) {
        put(spot, LOCK.glyph(), LOCK.tone());
        explain(spot, LOCK);
    }

    private void explain(Spot spot, PanelCaption.Sign sign) {
        if (spot.x() >= 0 && spot.x() < canvas.width() && spot.y() >= 0 && spot.y() < canvas.height()) {
            signs.add(sign);
        }
    }

    private void drawStub(Link link) {
        String end = link.to().map(to -> number(link, map.place(to))).orElse(UNEXPLORED.glyph());
        Tone tone = link.to().isPresent() ? Tone.GOOD : UNEXPLORED.tone();
        Spot tip;
        if (hasSide(link)) {
            stroke(link, 0);
            if (link.isLocked()) {
                lock(along(link, 0));
            }
            tip = along(link, 1);
            put(new Spot(tip.x() - (link.columnStep() < 0 ? end.length() - 1 : 0), tip.y()), end, tone);
        } else {
            tip = badge(map.place(link.from()), link.label(), (link.isLocked() ? LOCK.glyph() : "") + end, tone);
            if (link.isLocked()) {
                explain(tip, LOCK);
            }
        }
        if (link.to().isEmpty()) {
            explain(tip, UNEXPLORED);
        }
    }

    private String number(Link link, Place to) {
        String number = Integer.toString(numbered.size() + 1);
        String joint = link.isOneWay() ? " " + link.label() + ", one way, to " : " " + link.label() + " to ";
        String meaning = to.isCurrent() ? "from " + map.place(link.from()).name() : joint.stripLeading() + to.name();
        numbered.add(new PanelCaption.Sign(
                number, Tone.GOOD, meaning + (to.isCurrent() && link.isOneWay() ? ", one way" : "")));
        badge(to, "", "(" + number + ")", Tone.GOOD);
        return number;
    }

    /** Writes beside a place, in the next of the four corners that lines leave free, and returns where it ends. */
    private Spot badge(Place place, String word, String end, Tone tone) {
        int corner = badges.merge(place.id(), 1, Integer::sum) - 1;
        int room = grid.width(place) / 2;
        String text = canvas.fit(word, room - end.length());
        text += !text.isEmpty() && TextWidth.width(text) + end.length() < room - 1 ? " " + end : end;
        int x = corner < 2 ? 0 : room + 1;
        int y = corner % 2 == 0 ? -1 : 1;
        Spot start = new Spot(grid.x(place) + x, grid.y(place) + y);
        if (corner < CORNERS) {
            put(start, text, tone);
        }
        return new Spot(start.x() + TextWidth.width(text) - 1, start.y());
    }

    private void put(Spot spot, String text, Tone tone) {
        canvas.put(spot.x(), spot.y(), text, tone);
    }
}
