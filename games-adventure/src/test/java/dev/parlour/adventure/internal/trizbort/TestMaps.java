package dev.parlour.adventure.internal.trizbort;

import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.Conversion;
import dev.parlour.core.InvalidWorldException;
import java.util.List;

/** Draws small maps. Each shape has a line of the file to itself, and the first is on line 2. */
final class TestMaps {
    static final String START = "isStartRoom='yes'";
    static final String END = "isEndRoom='yes'";

    private TestMaps() {}

    static String map(String... shapes) {
        return "<trizbort><map>\n" + String.join("\n", shapes) + "\n</map></trizbort>";
    }

    static String room(int id, String name, String attributes) {
        return room(id, name, attributes, "");
    }

    static String room(int id, String name, String attributes, String objects) {
        return "<room id='" + id + "' name='" + name + "' " + attributes + "><objects>" + objects + "</objects></room>";
    }

    static String line(int from, String fromPort, int to, String toPort, String attributes) {
        return "<line " + attributes + "><dock index='0' id='" + from + "' port='" + fromPort
                + "'/><dock index='1' id='" + to + "' port='" + toPort + "'/></line>";
    }

    static Conversion convert(String map) throws InvalidWorldException {
        return TrizbortConverter.convert("sketch.trizbort", map);
    }

    static WorldDefinition world(String map) throws InvalidWorldException {
        return WorldReader.read(convert(map).text());
    }

    static List<String> findings(String map) throws InvalidWorldException {
        return convert(map).findings().stream().map(Object::toString).toList();
    }

    /** Returns every exit as a player meets it, such as {@code hall north yard} or {@code hall up loft [key]}. */
    static List<String> exits(String map) throws InvalidWorldException {
        return world(map).locations().values().stream()
                .flatMap(place -> place.exits().stream()
                        .map(exit -> place.id() + " " + exit.direction().word() + " " + exit.to()
                                + exit.locks().stream()
                                        .map(lock -> " " + lock.needs())
                                        .reduce("", String::concat)))
                .toList();
    }
}
