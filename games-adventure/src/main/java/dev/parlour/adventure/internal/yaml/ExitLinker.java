package dev.parlour.adventure.internal.yaml;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Collects the exits in a world file, and adds the reverse exits that they imply. */
final class ExitLinker {
    /** An exit as written, at the given key. */
    record Passage(YamlValue key, String from, Direction direction, String to, boolean oneWay, Optional<Lock> lock) {}

    private record Side(String location, Direction direction) {}

    private final Map<Side, Passage> written = new LinkedHashMap<>();

    void add(Passage passage) throws InvalidWorldException {
        Passage earlier = written.putIfAbsent(new Side(passage.from(), passage.direction()), passage);
        if (earlier != null) {
            passage.key()
                    .rejectDuplicate(
                            earlier.key(), "exit " + passage.direction().word());
        }
    }

    /** Returns the exits of every location that has any, by its id. */
    Map<String, List<Exit>> exits() throws InvalidWorldException {
        Map<String, List<Exit>> exits = new HashMap<>();
        Map<Side, Passage> implied = new HashMap<>();
        for (Passage passage : written.values()) {
            Side far = new Side(passage.to(), passage.direction().opposite());
            Passage facing = written.get(far);
            exits.computeIfAbsent(passage.from(), id -> new ArrayList<>())
                    .add(new Exit(passage.direction(), passage.to(), locks(passage, Optional.ofNullable(facing))));
            if (facing == null && !passage.oneWay()) {
                Passage other = implied.putIfAbsent(far, passage);
                if (other != null) {
                    throw clash(passage, other);
                }
                exits.computeIfAbsent(passage.to(), id -> new ArrayList<>())
                        .add(new Exit(far.direction(), passage.from(), locks(passage, Optional.empty())));
            }
        }
        return exits;
    }

    /** A lock applies in both directions, even if the destination defines the reverse exit itself. */
    private static List<Lock> locks(Passage passage, Optional<Passage> facing) {
        Optional<Lock> farLock = facing.filter(
                        back -> !back.oneWay() && back.to().equals(passage.from()))
                .flatMap(Passage::lock);
        if (farLock.isEmpty()) {
            return passage.lock().map(List::of).orElse(List.of());
        }
        return Stream.concat(passage.lock().stream(), farLock.stream())
                .distinct()
                .toList();
    }

    private static InvalidWorldException clash(Passage passage, Passage other) {
        String back = passage.direction().opposite().word();
        return passage.key()
                .error("The way " + back + " from \"" + passage.to() + "\" would lead back both to \"" + passage.from()
                        + "\" and to \"" + other.from() + "\" (line "
                        + other.key().line() + "). Give \""
                        + passage.to() + "\" its own exit " + back + ", or add \"oneway: true\" to one of the two.");
    }
}
