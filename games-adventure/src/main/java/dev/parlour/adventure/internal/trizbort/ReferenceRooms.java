package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.ConversionReport.quote;
import static java.util.Objects.requireNonNull;

import dev.parlour.adventure.internal.trizbort.ConversionReport.Detail;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.End;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Line;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Room;
import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Merges each reference room, a box that stands for a room drawn elsewhere, into that room. */
final class ReferenceRooms {
    /** For each merged box, the number of the room that it was merged into, which may itself have been merged since. */
    private final Map<String, String> mergedInto = new HashMap<>();

    private ReferenceRooms() {}

    /** Returns the map without its reference rooms, given the number that each of them refers to. */
    static TrizbortMap merge(TrizbortMap map, Map<String, String> references, ConversionReport report)
            throws InvalidWorldException {
        ReferenceRooms merged = new ReferenceRooms();
        Map<String, Room> rooms = new LinkedHashMap<>(map.rooms());
        for (Room box : map.rooms().values()) {
            String reference = references.get(box.number());
            if (reference == null) {
                continue;
            }
            Room real = rooms.get(merged.resolve(reference));
            if (real == null || real.number().equals(box.number())) {
                report.warn(
                        box.sourceLine(),
                        "The reference room " + quote(box.name()) + " stands for no other room, so it becomes a room of"
                                + " its own. Choose the room that it refers to.");
            } else {
                rooms.put(real.number(), combined(real, requireNonNull(rooms.remove(box.number()))));
                merged.mergedInto.put(box.number(), real.number());
                report.note(Detail.COPY, quote(box.name()));
            }
        }
        List<Line> lines = map.lines().stream().map(merged::redocked).toList();
        return new TrizbortMap(map.title(), map.author(), map.description(), rooms, lines);
    }

    private static Room combined(Room real, Room box) throws InvalidWorldException {
        List<String> objects = new ArrayList<>(real.objects());
        box.objects().stream()
                .filter(object -> !real.objects().contains(object))
                .forEach(objects::add);
        XmlCursor.checkLimit(
                objects.size(), TrizbortReader.MAX_OBJECTS_IN_A_ROOM, "objects in one room", box.sourceLine());
        return new Room(
                real.sourceLine(),
                real.number(),
                real.name(),
                real.description().isEmpty() ? box.description() : real.description(),
                real.isStart() || box.isStart(),
                real.isEnd() || box.isEnd(),
                real.isDark() || box.isDark(),
                objects);
    }

    private String resolve(String number) {
        String room = number;
        while (mergedInto.containsKey(room)) {
            room = mergedInto.get(room);
        }
        return room;
    }

    private Line redocked(Line line) {
        return new Line(
                line.sourceLine(),
                redocked(line.start()),
                redocked(line.end()),
                line.label(),
                line.isOneWay(),
                line.door(),
                line.isDashed());
    }

    private End redocked(End end) {
        return new End(resolve(end.room()), end.port(), end.label());
    }
}
