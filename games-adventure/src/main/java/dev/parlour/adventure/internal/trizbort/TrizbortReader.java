package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.ConversionReport.quote;

import dev.parlour.adventure.internal.trizbort.ConversionReport.Detail;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Door;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.End;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Line;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Room;
import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Parses a map's XML. Its limits keep the converted world within the limits of a world file. */
final class TrizbortReader {
    private static final int MAX_ROOMS = 10_000;
    private static final int MAX_LINES = 20_000;
    private static final int MAX_OBJECTS = 20_000;
    static final int MAX_OBJECTS_IN_A_ROOM = 1_000;
    private static final int MAX_NAME = 200;
    private static final String NO_ROOM = "-1";
    /** Trizbort saves the end of a line as a bar, and a bar with a backslash before it. */
    private static final Pattern BETWEEN_OBJECTS = Pattern.compile("(?<!\\\\)\\||\n");

    private final XmlCursor xml;
    private final ConversionReport report;
    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final Map<String, String> references = new HashMap<>();
    private final List<Line> lines = new ArrayList<>();
    private String title = "";
    private String author = "";
    private String description = "";
    private int objectCount;

    private TrizbortReader(XmlCursor xml, ConversionReport report) {
        this.xml = xml;
        this.report = report;
    }

    static TrizbortMap read(String text, ConversionReport report) throws InvalidWorldException {
        TrizbortReader map = new TrizbortReader(new XmlCursor(text), report);
        map.xml.children(map::root);
        if (map.rooms.isEmpty()) {
            throw new InvalidWorldException("The map has no rooms. Draw at least one.");
        }
        return ReferenceRooms.merge(
                new TrizbortMap(map.title, map.author, map.description, map.rooms, map.lines), map.references, report);
    }

    private void root(String element) throws InvalidWorldException {
        if (!element.equals("trizbort")) {
            throw new InvalidWorldException(
                    xml.line(),
                    "This is not a Trizbort map: it starts with <" + element + ">, not <trizbort>. Choose a map saved"
                            + " by Trizbort, or a world in YAML.");
        }
        xml.children(part -> {
            switch (part) {
                case "info" -> xml.children(this::info);
                case "map" -> xml.children(this::shape);
                default -> {} // Colours and fonts, under which there are elements called room and line too.
            }
        });
    }

    private void info(String element) throws InvalidWorldException {
        switch (element) {
            case "title" -> title = name(xml.content());
            case "author" -> author = name(xml.content());
            case "description" -> description = xml.content().strip();
            default -> note(Detail.REMARK, xml.content());
        }
    }

    private void shape(String element) throws InvalidWorldException {
        switch (element) {
            case "room" -> room();
            case "line" -> line();
            default -> report.warn(xml.line(), "A <" + element + "> is neither a room nor a line, and is left out.");
        }
    }

    private void room() throws InvalidWorldException {
        XmlCursor.checkLimit(rooms.size() + 1, MAX_ROOMS, "rooms", xml.line());
        note(Detail.SUBTITLE, xml.words("subtitle"));
        if (!xml.words("region").equals("NoRegion")) {
            note(Detail.REGION, xml.words("region"));
        }
        String name = name(xml.words("name"));
        String reference = xml.words("referenceRoom");
        if (!reference.isEmpty() && !reference.equals(NO_ROOM)) {
            references.put(xml.words("id"), reference);
        }
        Room room = new Room(
                xml.line(),
                xml.words("id"),
                name.isEmpty() ? "Unnamed Room" : name,
                xml.prose("description"),
                xml.flag("isStartRoom"),
                xml.flag("isEndRoom"),
                xml.flag("isDark"),
                objects());
        if (room.number().isEmpty() || rooms.putIfAbsent(room.number(), room) != null) {
            throw new InvalidWorldException(
                    room.sourceLine(),
                    "The room " + quote(room.name()) + " has no id of its own. Give it an unused number.");
        }
    }

    private List<String> objects() throws InvalidWorldException {
        List<String> objects = new ArrayList<>();
        xml.children(element -> {
            if (element.equals("objects")) {
                for (String object : BETWEEN_OBJECTS.split(xml.content(), -1)) {
                    if (!name(object).isEmpty()) {
                        objects.add(object.replace("\\|", "|"));
                        XmlCursor.checkLimit(objects.size(), MAX_OBJECTS_IN_A_ROOM, "objects in one room", xml.line());
                        XmlCursor.checkLimit(++objectCount, MAX_OBJECTS, "objects", xml.line());
                    }
                }
            }
        });
        return objects;
    }

    private void line() throws InvalidWorldException {
        int sourceLine = xml.line();
        XmlCursor.checkLimit(lines.size() + 1, MAX_LINES, "lines between rooms", sourceLine);
        note(Detail.REMARK, xml.words("name"));
        note(Detail.REMARK, xml.words("description"));
        String startLabel = name(xml.words("startText"));
        String label = name(xml.words("midText"));
        String endLabel = name(xml.words("endText"));
        boolean isOneWay = xml.words("flow").equalsIgnoreCase("oneWay");
        boolean isDashed = xml.words("style").equalsIgnoreCase("dashed");
        Door door = xml.flag("locked") ? Door.LOCKED : xml.flag("door") ? Door.UNLOCKED : Door.NONE;
        End[] ends = {new End("", "", startLabel), new End("", "", endLabel)};
        xml.children(element -> {
            // The corners of a line are counted from 0, and the last one is its end.
            if (element.equals("dock") || element.equals("point")) {
                String index = xml.words("index");
                int which =
                        index.equals("0") || (index.isEmpty() && ends[0].room().isEmpty()) ? 0 : 1;
                String room = element.equals("dock") ? xml.words("id") : "";
                ends[which] = new End(room, xml.words("port").toLowerCase(Locale.ROOT), ends[which].label());
            }
        });
        lines.add(new Line(sourceLine, ends[0], ends[1], label, isOneWay, door, isDashed));
    }

    private String name(String text) throws InvalidWorldException {
        String name = XmlCursor.oneLine(text);
        XmlCursor.checkLimit(name.length(), MAX_NAME, "characters in a name or a label", xml.line());
        return name;
    }

    private void note(Detail detail, String text) {
        if (!text.isBlank()) {
            report.note(detail, quote(XmlCursor.oneLine(text)));
        }
    }
}
