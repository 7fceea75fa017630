package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.Losses.quote;
import static java.util.Objects.requireNonNull;

import dev.parlour.adventure.internal.trizbort.Drawing.Room;
import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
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
public final class Trizbort {
    /** No world in YAML starts with a bracket, so other XML is better told that it is no map. */
    private static final Pattern XML = Pattern.compile("[\\s\\uFEFF]*+<");

    private static final Lock DARKNESS = new Lock(List.of(), true, "", "", "");

    private final Drawing drawing;
    private final Losses losses;
    private final Map<String, String> ids = new HashMap<>();

    private Trizbort(Drawing drawing, Losses losses) {
        this.drawing = drawing;
        this.losses = losses;
        Ids fresh = new Ids("room");
        drawing.rooms().forEach((number, room) -> ids.put(number, fresh.next(room.name())));
    }

    /** Returns a map as YAML, with findings that point at the map's lines. Any other file comes back as it is. */
    public static Conversion convert(String fileName, String text) throws InvalidWorldException {
        if (XML.matcher(text).lookingAt()) {
            Losses losses = new Losses();
            Atlas atlas = new Trizbort(MapReader.read(text, losses), losses).atlas(fileName);
            return Conversion.of(WorldWriter.write(atlas), losses.findings());
        }
        if (fileName.toLowerCase(Locale.ROOT).endsWith(".trizbort")) {
            throw new InvalidWorldException(
                    1,
                    "This is not a Trizbort map, which is XML. Save it again from Trizbort or, if it is a world in"
                            + " YAML, end its name in .yaml.");
        }
        return Conversion.of(text, List.of());
    }

    private Atlas atlas(String fileName) {
        Optional<Room> goal = only(Room::isEnd, "end");
        if (goal.isEmpty()) {
            losses.warn(0, "The map has no end room, so it can be explored but not won. Mark a room as the end room.");
        }
        Room start = only(Room::isStart, "start").orElseGet(this::firstRoom);
        Things things = new Things(drawing.rooms().values(), losses);
        Map<String, Location> locations = locations(things);
        String stem = Xml.oneLine(fileName.replaceFirst("\\.[^.]*$", ""));
        String credit = drawing.author().isEmpty() ? "" : "\nBy " + drawing.author();
        return new Atlas(
                drawing.title().isEmpty() ? stem : drawing.title(),
                (drawing.description() + credit).strip(),
                id(start),
                goal.map(this::id).orElse(""),
                "",
                locations,
                things.objects());
    }

    private Map<String, Location> locations(Things things) {
        Ways ways = new Ways(drawing, things, losses);
        boolean hasLight = things.objects().values().stream().anyMatch(Thing::light);
        Map<String, Location> locations = new LinkedHashMap<>();
        for (Room room : drawing.rooms().values()) {
            if (room.isDark() && !hasLight) {
                losses.warn(
                        room.at(),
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
                            ways.exits(room, this::id),
                            room.isDark() && hasLight ? Optional.of(DARKNESS) : Optional.empty()));
        }
        return locations;
    }

    /** Returns the first room with a mark of which a world has only one, and lists the others. */
    private Optional<Room> only(Predicate<Room> isMarked, String kind) {
        List<Room> marked = drawing.rooms().values().stream().filter(isMarked).toList();
        marked.stream()
                .skip(1)
                .forEach(room -> losses.warn(
                        room.at(),
                        quote(room.name()) + " becomes an ordinary room, as "
                                + quote(marked.get(0).name()) + " is the " + kind + " room. Mark only one."));
        return marked.stream().findFirst();
    }

    /** Passes over an end room, where play would be over before it began. */
    private Room firstRoom() {
        Room first = drawing.rooms().values().stream()
                .filter(room -> !room.isEnd())
                .findFirst()
                .orElseGet(() -> drawing.rooms().values().iterator().next());
        losses.warn(
                0,
                "The map has no start room, so play begins in " + quote(first.name())
                        + ". Mark a room as the start room.");
        return first;
    }

    private String id(Room room) {
        return requireNonNull(ids.get(room.number()));
    }
}
