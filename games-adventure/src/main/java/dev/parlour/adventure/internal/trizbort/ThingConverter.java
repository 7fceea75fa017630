package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.ConversionReport.quote;

import dev.parlour.adventure.internal.trizbort.ConversionReport.Detail;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Room;
import dev.parlour.adventure.internal.world.Thing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The objects and the scenery that a map's rooms list, and which of them a door's label means. */
final class ThingConverter {
    /** Trizbort's own marks, and our {@code l} for a light, before or after the name. Any other text in brackets is part of the name. */
    private static final String MARKS = "((?: ?\\[[cfhlmpsuw12! ]++] ?)*)";

    private static final Pattern MARKED = Pattern.compile(MARKS + "(.*?\\S)" + MARKS);
    /** Scenery, a part of something, and three kinds of person. */
    private static final Pattern FIXED = Pattern.compile("[shfmp]");

    private static final Pattern ARTICLE = Pattern.compile("^(?:the|an?|some) ");

    private record Placed(String id, Room room) {}

    private final ConversionReport report;
    private final IdGenerator ids = new IdGenerator("thing");
    private final Map<String, Thing> objects = new LinkedHashMap<>();
    private final Map<String, List<String>> objectsByRoom = new HashMap<>();
    private final Map<String, List<Thing>> sceneryByRoom = new HashMap<>();
    private final Map<String, List<Placed>> byName = new HashMap<>();
    private final Map<String, String> missingKeys = new HashMap<>();

    ThingConverter(Collection<Room> rooms, ConversionReport report) {
        this.report = report;
        for (Room room : rooms) {
            for (String typed : room.objects()) {
                if (indent(typed) > indent(room.objects().get(0))) {
                    report.note(Detail.CONTENTS, quote(XmlCursor.oneLine(typed)));
                }
                add(XmlCursor.oneLine(typed), room);
            }
        }
    }

    /** Returns all that can be carried, by id. */
    Map<String, Thing> objects() {
        return objects;
    }

    List<String> objectsIn(Room room) {
        return objectsByRoom.getOrDefault(room.number(), List.of());
    }

    List<Thing> sceneryIn(Room room) {
        return sceneryByRoom.getOrDefault(room.number(), List.of());
    }

    /**
     * Returns the id of the key that a label names. One that no room holds is made, and lies nowhere: with its door
     * left open, a check would prove a world that was never drawn.
     */
    String key(String label, String door, int line) {
        List<Placed> keys = byName.getOrDefault(plain(label), List.of());
        if (keys.isEmpty()) {
            report.warn(
                    line,
                    door + " stays locked: no room holds " + quote(label)
                            + " as an object to carry. Add it to a room, or correct the label.");
            return missingKeys.computeIfAbsent(plain(label), any -> object(label, false));
        }
        if (keys.size() > 1) {
            report.warn(
                    line,
                    door + " opens only to " + quote(label) + " in "
                            + quote(keys.get(0).room().name()) + ", though " + keys.size()
                            + " objects have that name. Give the key a name of its own.");
        }
        return keys.get(0).id();
    }

    private void add(String typed, Room room) {
        Matcher marked = MARKED.matcher(typed);
        boolean hasMarks = marked.matches();
        String name = hasMarks ? marked.group(2) : typed;
        String marks = hasMarks ? (marked.group(1) + marked.group(3)).replaceAll("[\\[\\] ]", "") : "";
        boolean isFixed = FIXED.matcher(marks).find();
        if (isFixed) {
            sceneryByRoom
                    .computeIfAbsent(room.number(), any -> new ArrayList<>())
                    .add(new Thing(ids.next(name), name, ""));
        } else {
            String id = object(name, marks.contains("l"));
            objectsByRoom
                    .computeIfAbsent(room.number(), any -> new ArrayList<>())
                    .add(id);
            byName.computeIfAbsent(plain(name), any -> new ArrayList<>()).add(new Placed(id, room));
        }
        String unused = (isFixed ? FIXED.matcher(marks).replaceAll("") : marks.replace("l", ""));
        if (!unused.isEmpty()) {
            report.note(Detail.MARK, "[" + unused + "] on " + quote(name));
        }
    }

    private String object(String name, boolean isLight) {
        String id = ids.next(name);
        objects.put(id, new Thing(id, name, "", "", isLight, ""));
        return id;
    }

    private static String plain(String name) {
        return ARTICLE.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    private static int indent(String typed) {
        return typed.length() - typed.stripLeading().length();
    }
}
