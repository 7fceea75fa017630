package dev.parlour.adventure.internal.trizbort;

import static org.snakeyaml.engine.v2.common.FlowStyle.BLOCK;
import static org.snakeyaml.engine.v2.common.FlowStyle.FLOW;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.YamlWarnings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** Writes the parts of a world that a map can fill, laid out as a person would type them. */
final class WorldWriter {
    private static final int WIDTH = 100;
    private static final int LONGEST_UNFOLDED = 80;
    private static final Pattern LINE_START = Pattern.compile("(?m)^(?=.)");

    private record Side(String location, Direction direction) {}

    private final DumpSettings settings = DumpSettings.builder().setWidth(WIDTH).build();
    private final Set<Side> implied = new HashSet<>();
    private final WorldDefinition world;

    private WorldWriter(WorldDefinition world) {
        this.world = world;
    }

    static String write(WorldDefinition world) {
        return new WorldWriter(world).world();
    }

    /** Dumps each location by itself, to put a blank line between them. */
    private String world() {
        StringJoiner locations = new StringJoiner("\n", "\nlocations:\n", "");
        for (Location location : world.locations().values()) {
            String entry = dump(new Keys().put(location.id(), location(location)));
            locations.add(LINE_START.matcher(entry).replaceAll("  "));
        }
        Keys head = new Keys()
                .text("title", world.title())
                .prose("intro", world.intro())
                .text("start", world.start())
                .text("goal", world.goal());
        Keys objects = new Keys().block("objects", things(world.objects().values()));
        return dump(head) + locations + (world.objects().isEmpty() ? "" : "\n" + dump(objects));
    }

    private Node location(Location location) {
        Keys exits = new Keys();
        for (Exit exit : location.exits()) {
            if (!implied.contains(new Side(location.id(), exit.direction()))) {
                exits.put(exit.direction().word(), exit(location, exit));
            }
        }
        return new Keys()
                .text("name", location.name())
                .prose("description", location.description())
                .flag("dark", location.lock().filter(Lock::dark).isPresent())
                .list("objects", location.objects())
                .block("scenery", things(location.scenery()))
                .block("exits", exits)
                .node(BLOCK);
    }

    /** An exit that is not one-way implies its mirror image, lock and all. So any exit without one must say so. */
    private Node exit(Location from, Exit exit) {
        Exit mirror = new Exit(exit.direction().opposite(), from.id(), exit.locks());
        boolean isTwoWay = world.location(exit.to()).exits().contains(mirror);
        if (isTwoWay) {
            implied.add(new Side(exit.to(), mirror.direction()));
        }
        List<String> needs =
                exit.locks().stream().flatMap(lock -> lock.needs().stream()).toList();
        return isTwoWay && needs.isEmpty()
                ? scalar(exit.to())
                : new Keys()
                        .text("to", exit.to())
                        .flag("oneway", !isTwoWay)
                        .list("needs", needs)
                        .node(FLOW);
    }

    private static Keys things(Collection<Thing> things) {
        Keys keys = new Keys();
        for (Thing thing : things) {
            Keys fields = new Keys().text("name", thing.name()).flag("light", thing.light());
            keys.put(thing.id(), fields.node(BLOCK));
        }
        return keys;
    }

    private String dump(Keys keys) {
        return new Present(settings)
                .emitToString(
                        new Serialize(settings).serializeOne(keys.node(BLOCK)).iterator());
    }

    private static Node scalar(String text) {
        // Unquoted, a text in curly quotes would get a warning.
        boolean isCurly = !text.isEmpty() && YamlWarnings.CURLY_QUOTES.indexOf(text.charAt(0)) >= 0;
        return new ScalarNode(Tag.STR, text, isCurly ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN);
    }

    /** A mapping that leaves out whatever is empty or false. The dumper adds quotes where a text needs them. */
    private static final class Keys {
        private final List<NodeTuple> entries = new ArrayList<>();

        Keys put(String key, Node value) {
            entries.add(new NodeTuple(scalar(key), value));
            return this;
        }

        Keys text(String key, String text) {
            return text.isEmpty() ? this : put(key, scalar(text));
        }

        Keys prose(String key, String text) {
            return text.length() > LONGEST_UNFOLDED || text.contains("\n")
                    ? put(key, new ScalarNode(Tag.STR, text, ScalarStyle.FOLDED))
                    : text(key, text);
        }

        Keys flag(String key, boolean isSet) {
            return isSet ? put(key, new ScalarNode(Tag.BOOL, "true", ScalarStyle.PLAIN)) : this;
        }

        Keys list(String key, List<String> ids) {
            List<Node> items = ids.stream().map(WorldWriter::scalar).toList();
            return ids.isEmpty() ? this : put(key, new SequenceNode(Tag.SEQ, items, FLOW));
        }

        Keys block(String key, Keys inner) {
            return inner.entries.isEmpty() ? this : put(key, inner.node(BLOCK));
        }

        Node node(FlowStyle style) {
            return new MappingNode(Tag.MAP, entries, style);
        }
    }
}
