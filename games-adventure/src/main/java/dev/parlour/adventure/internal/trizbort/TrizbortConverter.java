package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.ConversionReport.quote;
import static java.util.Objects.requireNonNull;

import dev.parlour.adventure.internal.trizbort.TrizbortMap.Room;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Conversion;
import dev.parlour.core.InvalidWorldException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Converts a Trizbort map. Any map with a room in it gives a world that can be explored. */
public final class TrizbortConverter {
    /** No world in YAML starts with a bracket, so other XML is better told that it is no map. */
    private static final Pattern XML = Pattern.compile("[\\s\\uFEFF]*+<");

    /** No world in YAML or JSON has a list of that name. */
    private static final Pattern JSON_ELEMENTS = Pattern.compile("[{,]\\s*+\"elements\"\\s*+:\\s*+\\[");

    private static final Lock DARKNESS = new Lock(List.of(), true, "", "", "");

    private final TrizbortMap map;
    private final ConversionReport report;
    private final Map<String, String> ids = new HashMap<>();

    private TrizbortConverter(TrizbortMap map, ConversionReport report) {
        this.map = map;
        this.report = report;
        IdGenerator fresh = new IdGenerator("room");
        map.rooms().forEach((number, room) -> ids.put(number, fresh.next(room.name())));
    }

    /** Returns a map as YAML, with findings that point at the map's lines. Any other file comes back as it is. */
    public static Conversion convert(String fileName, String text) throws InvalidWorldException {
        if (XML.matcher(text).lookingAt()) {
            ConversionReport report = new ConversionReport();
            WorldDefinition world = new TrizbortConverter(TrizbortReader.read(text, report), report).world(fileName);
            return Conversion.of(WorldWriter.write(world), report.findings());
        }
        if (text.stripLeading().startsWith("{") && JSON_ELEMENTS.matcher(text).find()) {
            throw new InvalidWorldException(
                    1,
                    "This is a map in the JSON format of trizbort.io, which Parlour can't read. Draw it in the desktop"
                            + " Trizbort, which saves .trizbort files in XML, or write it as a world in YAML: \"parlour"
                            + " export adventure lost-property\" prints one to start from.");
        }
        if (fileName.toLowerCase(Locale.ROOT).endsWith(".trizbort")) {
            throw new InvalidWorldException(
                    1,
                    "This is not a Trizbort map, which is XML. Save it again from Trizbort or, if it is a world in"
                            + " YAML, end its name in .yaml.");
        }
        return Conversion.of(text, List.of());
    }

    private WorldDefinition world(String fileName) {
        Optional<Room> goal = firstMarked(Room::isEnd, "end");
        Room start = firstMarked(Room::isStart, "start").orElseGet(this::firstRoom);
        ThingConverter things = new ThingConverter(map.rooms().values(), report);
        Map<String, Location> locations = locations(things);
        String stem = XmlCursor.oneLine(fileName.replaceFirst("\\.[^.]*$", ""));
        String credit = map.author().isEmpty() ? "" : "\nBy " + map.author();
        return new WorldDefinition(
                map.title().isEmpty() ? stem : map.title(),
                (map.description() + credit).strip(),
                id(start),
                goal.map(this::id).orElse(""),
                "",
                locations,
                things.objects());
    }

    private Map<String, Location> locations(ThingConverter things) {
        ExitConverter exits = new ExitConverter(map, things, report);
        boolean hasLight = things.objects().values().stream().anyMatch(Thing::light);
        Map<String, Location> locations = new LinkedHashMap<>();
        for (Room room : map.rooms().values()) {
            if (room.isDark() && !hasLight) {
                report.warn(
                        room.sourceLine(),
                        "The dark room " + quote(room.name())
                                + " is lit, as the map has no light. Put [l] after an object's name to make it one.");
            }
            locations.put(
                    id(room),
                    new Location(
                            id(room),
                            room.name(),
                            room.description(),
                            things.objectsIn(room),
                            things.sceneryIn(room),
                            exits.exits(room, this::id),
                            room.isDark() && hasLight ? Optional.of(DARKNESS) : Optional.empty()));
        }
        return locations;
    }

    /** Returns the first room with a mark of which a world has only one, and lists the others. */
    private Optional<Room> firstMarked(Predicate<Room> isMarked, String kind) {
        List<Room> marked = map.rooms().values().stream().filter(isMarked).toList();
        marked.stream()
                .skip(1)
                .forEach(room -> report.warn(
                        room.sourceLine(),
                        quote(room.name()) + " becomes an ordinary room, as "
                                + quote(marked.get(0).name()) + " is the " + kind + " room. Mark only one."));
        return marked.stream().findFirst();
    }

    /** Skips an end room, where the game would be won before the first move. */
    private Room firstRoom() {
        Room first = map.rooms().values().stream()
                .filter(room -> !room.isEnd())
                .findFirst()
                .orElseGet(() -> map.rooms().values().iterator().next());
        report.warn(
                0,
                "The map has no start room, so play begins in " + quote(first.name())
                        + ". Mark a room as the start room.");
        return first;
    }

    private String id(Room room) {
        return requireNonNull(ids.get(room.number()));
    }
}
