package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.ConversionReport.quote;

import dev.parlour.adventure.internal.trizbort.ConversionReport.Detail;
import dev.parlour.adventure.internal.trizbort.DirectionAssigner.Request;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Door;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.End;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Line;
import dev.parlour.adventure.internal.trizbort.TrizbortMap.Room;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Lock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a map's lines into the exits of its rooms. */
final class ExitConverter {
    private final Map<String, Room> rooms;
    private final ThingConverter things;
    private final ConversionReport report;
    private final Map<String, List<Request>> requests = new HashMap<>();

    ExitConverter(TrizbortMap map, ThingConverter things, ConversionReport report) {
        this.rooms = map.rooms();
        this.things = things;
        this.report = report;
        map.lines().forEach(this::add);
    }

    /** Returns a room's exits, and lists those that had to move or found no direction. Ask once for each room. */
    List<Exit> exits(Room room, Function<Room, String> ids) {
        DirectionAssigner assigner = new DirectionAssigner();
        List<Request> wanted = new ArrayList<>(requests.getOrDefault(room.number(), List.of()));
        wanted.sort(Comparator.comparingInt(request -> request.choices().size()));
        for (Request request : wanted) {
            if (!assigner.assign(request)) {
                report.warn(request.line(), clash(room, request) + " is left out. Move it to a free port.");
            }
        }
        List<Exit> exits = new ArrayList<>();
        assigner.assigned().forEach((direction, request) -> {
            if (direction != request.choices().get(0)) {
                report.warn(request.line(), clash(room, request) + " leads " + direction.word() + " instead.");
            }
            List<Lock> locks = request.keys().isEmpty() ? List.of() : List.of(new Lock(request.keys(), ""));
            exits.add(new Exit(direction, ids.apply(request.to()), locks));
        });
        return exits;
    }

    private void add(Line line) {
        Room from = rooms.get(line.start().room());
        Room to = rooms.get(line.end().room());
        if (from == null || to == null || isStub(line)) {
            Room docked = from == null ? to : from;
            String which = docked == null ? "that touches no room" : "with a loose end at " + quote(docked.name());
            report.warn(line.sourceLine(), "A line " + which + " is left out. Join it to a room at each end.");
            return;
        }
        String between = quote(from.name()) + " to " + quote(to.name());
        List<String> keys = keys(line, between);
        request(line, line.start(), from, to, keys);
        if (!line.isOneWay()) {
            request(line, line.end(), to, from, keys);
        }
        Stream.concat(
                        Stream.of(line.start().label(), line.end().label())
                                .filter(label -> Direction.parse(label).isEmpty()),
                        Stream.of(line.door() == Door.LOCKED ? "" : line.label()))
                .filter(label -> !label.isEmpty())
                .forEach(label -> report.warn(
                        line.sourceLine(),
                        "The label " + quote(label) + " on the line from " + between + " is left out. Only a direction"
                                + " at an end, or a key in the middle of a locked door, has a meaning."));
        if (line.isDashed()) {
            report.note(Detail.DASHED, between);
        }
        if (line.door() == Door.UNLOCKED) {
            report.note(Detail.DOOR, between);
        }
    }

    /** Both ends on one port is how Trizbort saves an exit that has not been explored. */
    private static boolean isStub(Line line) {
        return line.start().room().equals(line.end().room())
                && line.start().port().equals(line.end().port());
    }

    private List<String> keys(Line line, String between) {
        if (line.door() != Door.LOCKED) {
            return List.of();
        }
        String door = "The door from " + between;
        if (line.label().isEmpty()) {
            report.warn(
                    line.sourceLine(), door + " is left open, as it has no key. Name one in the line's middle label.");
            return List.of();
        }
        return List.of(things.key(line.label(), door, line.sourceLine()));
    }

    private void request(Line line, End end, Room from, Room to, List<String> keys) {
        List<Direction> choices = DirectionAssigner.choices(end);
        if (choices.isEmpty()) {
            report.warn(
                    line.sourceLine(),
                    "The way from " + quote(from.name()) + " to " + quote(to.name()) + " is left out: its port "
                            + quote(end.port()) + " is no point of the compass. Draw the line again.");
        } else {
            requests.computeIfAbsent(from.number(), any -> new ArrayList<>())
                    .add(new Request(line.sourceLine(), choices, to, keys));
        }
    }

    private static String clash(Room room, Request request) {
        return "Two lines lead "
                + request.choices().get(0).word() + " from " + quote(room.name()) + ", so the one to "
                + quote(request.to().name());
    }
}
