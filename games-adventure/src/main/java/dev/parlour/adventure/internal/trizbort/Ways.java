package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.Losses.quote;

import dev.parlour.adventure.internal.trizbort.Compass.Claim;
import dev.parlour.adventure.internal.trizbort.Drawing.Door;
import dev.parlour.adventure.internal.trizbort.Drawing.End;
import dev.parlour.adventure.internal.trizbort.Drawing.Line;
import dev.parlour.adventure.internal.trizbort.Drawing.Room;
import dev.parlour.adventure.internal.trizbort.Losses.Detail;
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
final class Ways {
    private final Map<String, Room> rooms;
    private final Things things;
    private final Losses losses;
    private final Map<String, List<Claim>> claims = new HashMap<>();

    Ways(Drawing drawing, Things things, Losses losses) {
        this.rooms = drawing.rooms();
        this.things = things;
        this.losses = losses;
        drawing.lines().forEach(this::add);
    }

    /** Returns a room's exits, and lists those that had to move or found no direction. Ask once for each room. */
    List<Exit> exits(Room room, Function<Room, String> ids) {
        Compass compass = new Compass();
        List<Claim> wanted = new ArrayList<>(claims.getOrDefault(room.number(), List.of()));
        wanted.sort(Comparator.comparingInt(claim -> claim.choices().size()));
        for (Claim claim : wanted) {
            if (!compass.grant(claim)) {
                losses.warn(claim.line(), clash(room, claim) + " is left out. Move it to a free port.");
            }
        }
        List<Exit> exits = new ArrayList<>();
        compass.granted().forEach((direction, claim) -> {
            if (direction != claim.choices().get(0)) {
                losses.warn(claim.line(), clash(room, claim) + " leads " + direction.word() + " instead.");
            }
            List<Lock> locks = claim.keys().isEmpty() ? List.of() : List.of(new Lock(claim.keys(), ""));
            exits.add(new Exit(direction, ids.apply(claim.to()), locks));
        });
        return exits;
    }

    private void add(Line line) {
        Room from = rooms.get(line.start().room());
        Room to = rooms.get(line.end().room());
        if (from == null || to == null || isStub(line)) {
            Room docked = from == null ? to : from;
            losses.warn(
                    line.at(),
                    (docked == null
                                    ? "A line that touches no room"
                                    : "A line with a loose end at " + quote(docked.name()))
                            + " is left out. Join it to a room at each end.");
            return;
        }
        String between = quote(from.name()) + " to " + quote(to.name());
        List<String> keys = keys(line, between);
        claim(line, line.start(), from, to, keys);
        if (!line.isOneWay()) {
            claim(line, line.end(), to, from, keys);
        }
        Stream.concat(
                        Stream.of(line.start().label(), line.end().label())
                                .filter(label -> Direction.parse(label).isEmpty()),
                        Stream.of(line.door() == Door.LOCKED ? "" : line.label()))
                .filter(label -> !label.isEmpty())
                .forEach(label -> losses.warn(
                        line.at(),
                        "The label " + quote(label) + " on the line from " + between + " is left out. Only a direction"
                                + " at an end, or a key in the middle of a locked door, has a meaning."));
        if (line.isDashed()) {
            losses.note(Detail.DASHED, between);
        }
        if (line.door() == Door.UNLOCKED) {
            losses.note(Detail.DOOR, between);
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
            losses.warn(line.at(), door + " is left open, as it has no key. Name one in the line's middle label.");
            return List.of();
        }
        return List.of(things.key(line.label(), door, line.at()));
    }

    private void claim(Line line, End end, Room from, Room to, List<String> keys) {
        List<Direction> choices = Compass.choices(end);
        if (choices.isEmpty()) {
            losses.warn(
                    line.at(),
                    "The way from " + quote(from.name()) + " to " + quote(to.name()) + " is left out: its port "
                            + quote(end.port()) + " is no point of the compass. Draw the line again.");
        } else {
            claims.computeIfAbsent(from.number(), any -> new ArrayList<>())
                    .add(new Claim(line.at(), choices, to, keys));
        }
    }

    private static String clash(Room room, Claim claim) {
        return "Two lines lead "
                + claim.choices().get(0).word() + " from " + quote(room.name()) + ", so the one to "
                + quote(claim.to().name());
    }
}
