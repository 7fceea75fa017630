package dev.parlour.adventure.internal.trizbort;

import java.util.List;
import java.util.Map;

/**
 * A map as its author drew it. Texts may be empty, and every {@code sourceLine} is a line of the file.
 *
 * @param rooms by their number in the file, in the file's order; never empty
 */
record TrizbortMap(String title, String author, String description, Map<String, Room> rooms, List<Line> lines) {

    /** A box on the map. Its objects are as typed, with their indentation and their marks. */
    record Room(
            int sourceLine,
            String number,
            String name,
            String description,
            boolean isStart,
            boolean isEnd,
            boolean isDark,
            List<String> objects) {}

    /** A line between two boxes. A one-way line leads from its start to its end. */
    record Line(int sourceLine, End start, End end, String label, boolean isOneWay, Door door, boolean isDashed) {}

    /** Where a line stops. The room's number and the port are empty if that is on bare paper. */
    record End(String room, String port, String label) {}

    enum Door {
        NONE,
        UNLOCKED,
        LOCKED
    }
}
