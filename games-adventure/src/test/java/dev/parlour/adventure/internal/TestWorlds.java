package dev.parlour.adventure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.map.MapLayout;
import dev.parlour.adventure.internal.map.Square;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.InvalidWorldException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The worlds that the tests play. */
public final class TestWorlds {
    public static final String LIGHTHOUSE = """
            title: The Lighthouse
            intro: Fog, and a ship due at midnight.
            start: jetty
            goal: lamp-room
            victory: The lamp flares.
            locations:
              jetty:
                name: Jetty
                description: Wet planks.
                objects: [rope]
                exits:
                  north: stairs
                  east: {to: cave, oneway: true}
              cave: {name: Cave, description: Dripping rock., objects: [brass-key, oil], exits: {northwest: stairs}}
              stairs: {name: Stairs, description: They wind upward., exits: {northeast: lamp-room, down: cellar}}
              cellar: {name: Cellar, needs: [rope, brass-key, oil]}
              lamp-room:
                name: Lamp Room
                description: Glass on every side.
                needs: [brass-key]
                blocked: The hatch has a brass lock.
            objects:
              rope: {description: Tarred.}
              brass-key: {name: brass key, description: Green with salt.}
              oil: {name: some oil}
            """;

    /** Wins Second Post in a player's own words. */
    public static final String SECOND_POST_WALKTHROUGH = """
            open cupboard, e, e, press button, s, s, n, e, dip bucket in tar, w, n, n, fill bucket, w, buy peppermints,
            e, e, pour bucket into pipe, give ball to peter, tie string to magnet, w, lower magnet into grating, s, w, w,
            unlock locker, e, e, n, n, examine new stone, w, open bible, give spectacles to minister, e, ne,
            open umbrella, n, e, in, hook rafter with umbrella, out, w, n, feed pony, put bridle on pony, say presently,
            n, n, blow horn, in, up, give letter to isbister, down, out, e, grease pulley with bannock, hoist oilskin, w,
            s, w, give letter to magnus""";

    private TestWorlds() {}

    public static AdventurePlay play(String world, String... directions) throws InvalidWorldException {
        AdventurePlay adventure = new AdventureGame().start(world, 0);
        for (String direction : directions) {
            adventure.go(direction);
        }
        return adventure;
    }

    /** Returns the commands that a report of check lists after some words. */
    public static String[] commandsAfter(String lead, String report) {
        assertThat(report).containsPattern(lead);
        return report.replaceFirst("(?s).*" + lead + "([^.\\n]*).*", "$1").split(", ", -1);
    }

    /** Lays a world out as if all of it had been seen. */
    static Map<String, Square> layoutOf(WorldDefinition definition) {
        Map<String, List<Exit>> exits = new LinkedHashMap<>();
        definition.locations().forEach((id, location) -> exits.put(id, location.exits()));
        return MapLayout.of(exits);
    }

    public static String lostPropertyText() throws IOException {
        return new BuiltInWorlds.LostProperty().text(0);
    }

    public static String secondPostText() throws IOException {
        return new BuiltInWorlds.SecondPost().text(0);
    }

    static WorldDefinition lostProperty() throws IOException, InvalidWorldException {
        return WorldReader.read(lostPropertyText());
    }
}
