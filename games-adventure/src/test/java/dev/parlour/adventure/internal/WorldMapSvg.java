package dev.parlour.adventure.internal;

import dev.parlour.adventure.internal.map.Square;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.WorldDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws a flat, two-way world as SVG, on the grid that the game's own map uses. */
final class WorldMapSvg {
    private static final int CELL_WIDTH = 216;
    private static final int CELL_HEIGHT = 136;
    private static final int BOX_WIDTH = 160;
    private static final int BOX_HEIGHT = 76;
    private static final int MARGIN = 16;
    private static final int LINE = 17;
    private static final int LETTERS_IN_A_LINE = 18;
    private static final int KEY_COLUMNS = 4;
    private static final String STYLE = """
            <style>
            text { font-family: Georgia, 'Times New Roman', serif; fill: #33291d; text-anchor: middle; font-size: 15px }
            .paper { fill: #f6efdf; stroke: #cdbd9a; stroke-width: 2 }
            .way { stroke: #a08c66; stroke-width: 5 }
            .hidden { stroke-dasharray: 5 4 }
            .room { fill: #fffdf7; stroke: #6b5838; stroke-width: 1.5 }
            .start { fill: #e1efdc; stroke: #3e7040; stroke-width: 3 }
            .goal { fill: #fde9ad; stroke: #a87400; stroke-width: 3 }
            .dark { fill: #cfccd6; stroke: #3b3550; stroke-width: 3 }
            .title { font-size: 32px; text-anchor: start }
            .name { font-weight: bold }
            .object { font-style: italic; fill: #1d5c7a; font-size: 14px }
            .role { font-size: 11px; letter-spacing: 2px; text-transform: uppercase }
            .key { text-anchor: start }
            .shackle { fill: #f6efdf; stroke: #9c3222; stroke-width: 3 }
            .lock { fill: #9c3222 }
            .number { fill: #fff; font: bold 13px sans-serif }
            </style>
            """;

    private final WorldDefinition world;
    private final WorldPage page;
    private final Map<String, Square> squares;
    private final IntSummaryStatistics rows;
    private final IntSummaryStatistics columns;

    WorldMapSvg(WorldDefinition world) {
        this.world = world;
        page = new WorldPage(world);
        squares = TestWorlds.layoutOf(world);
        rows = squares.values().stream().mapToInt(Square::row).summaryStatistics();
        columns = squares.values().stream().mapToInt(Square::column).summaryStatistics();
    }

    String svg() {
        int width = (columns.getMax() - columns.getMin() + 1) * CELL_WIDTH + 2 * MARGIN;
        int keyTop = (rows.getMax() - rows.getMin() + 1) * CELL_HEIGHT + 100;
        int height = keyTop + ((page.locks().size() - 1) / KEY_COLUMNS + 1) * 36 + 30;
        StringBuilder svg = new StringBuilder();
        svg.append("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + width + " " + height + "' role='img'>\n");
        svg.append("<title>Map of " + escaped(world.title()) + "</title>\n" + STYLE);
        svg.append(box("paper", width / 2, height / 2, width - 2, height - 2));
        svg.append(text("title", 44, 60, world.title()));
        svg.append("<path d='M" + (width - 70) + " 60 l12 44 -12 -10 -12 10z' fill='#6b5838'/>\n");
        svg.append(text("name", width - 70, 52, "N"));

        svg.append(passages());
        world.locations().values().forEach(location -> svg.append(room(location)));

        svg.append(text("key name", 44, keyTop, "What each lock needs"));
        for (Lock lock : page.locks()) {
            int index = page.number(lock) - 1;
            int x = 56 + (index % KEY_COLUMNS) * ((width - 88) / KEY_COLUMNS);
            int y = keyTop + 32 + (index / KEY_COLUMNS) * 36;
            svg.append(padlock(lock, x, y)).append(text("key object", x + 20, y + 5, page.needs(lock)));
        }
        return svg.append("</svg>\n").toString();
    }

    /** Draws each passage once, with the locks met on the way from its earlier location to its later one. */
    private String passages() {
        StringBuilder svg = new StringBuilder();
        Set<String> drawn = new HashSet<>();
        for (Location location : world.locations().values()) {
            String from = location.id();
            drawn.add(from);
            for (Exit exit : location.exits()) {
                String to = exit.to();
                if (drawn.contains(to)) {
                    continue;
                }
                List<Lock> locks = world.locksOn(exit);
                String style = locks.stream().allMatch(lock -> lock.hidden().isEmpty()) ? "way" : "way hidden";
                svg.append("<path class='" + style + "' d='M" + x(from) + " " + y(from) + " L" + x(to) + " " + y(to)
                        + "'/>\n");
                for (int i = 0; i < locks.size(); i++) {
                    int sideBySide = 26 * i - 13 * (locks.size() - 1);
                    svg.append(padlock(locks.get(i), (x(from) + x(to)) / 2 + sideBySide, (y(from) + y(to)) / 2));
                }
            }
        }
        return svg.toString();
    }

    private String room(Location location) {
        record Line(String style, String words) {}
        String role = page.role(location);
        String name = location.name();
        int gap = name.length() > LETTERS_IN_A_LINE ? name.lastIndexOf(' ', LETTERS_IN_A_LINE) : -1;
        List<Line> lines = new ArrayList<>();
        if (!role.isEmpty()) {
            lines.add(new Line("role", role));
        }
        if (gap > 0) {
            lines.add(new Line("name", name.substring(0, gap)));
        }
        lines.add(new Line("name", name.substring(gap + 1)));
        for (String id : location.objects()) {
            String power = WorldPage.power(world.object(id));
            lines.add(new Line("object", world.object(id).name() + (power.isEmpty() ? "" : " (" + power + ")")));
        }

        int x = x(location.id());
        int y = y(location.id());
        StringBuilder room = new StringBuilder(box(role.isEmpty() ? "room" : role, x, y, BOX_WIDTH, BOX_HEIGHT));
        int baseline = y + 5 - (lines.size() - 1) * LINE / 2;
        for (Line line : lines) {
            room.append(text(line.style(), x, baseline, line.words()));
            baseline += LINE;
        }
        return room.toString();
    }

    private String padlock(Lock lock, int x, int y) {
        return "<path class='shackle' d='M" + (x - 6) + " " + (y - 8) + " v-4 a6 6 0 0 1 12 0 v4'/>\n"
                + box("lock", x, y, 24, 20)
                + text("number", x, y + 5, String.valueOf(page.number(lock)));
    }

    private int x(String id) {
        return MARGIN + (squares.get(id).column() - columns.getMin()) * CELL_WIDTH + CELL_WIDTH / 2;
    }

    private int y(String id) {
        return 80 + (squares.get(id).row() - rows.getMin()) * CELL_HEIGHT + CELL_HEIGHT / 2;
    }

    private static String box(String style, int x, int y, int width, int height) {
        return "<rect class='" + style + "' x='" + (x - width / 2) + "' y='" + (y - height / 2) + "' width='" + width
                + "' height='" + height + "' rx='6'/>\n";
    }

    private static String text(String style, int x, int y, String words) {
        return "<text class='" + style + "' x='" + x + "' y='" + y + "'>" + escaped(words) + "</text>\n";
    }

    private static String escaped(String words) {
        return words.replace("&", "&amp;").replace("<", "&lt;");
    }
}
