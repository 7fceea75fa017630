package dev.parlour.adventure.internal.yaml;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.ExitLinker.Passage;
import dev.parlour.adventure.internal.yaml.YamlValue.Entry;
import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.events.Event;

/**
 * Parses and validates a world file. Saves contain the world's text, so it must keep accepting what a release accepted.
 */
public final class WorldReader {
    private static final List<String> WORLD_KEYS =
            List.of("title", "intro", "start", "goal", "victory", "locations", "objects", "actions");
    private static final List<String> LOCATION_KEYS = List.of(
            "name",
            "description",
            "objects",
            "scenery",
            "exits",
            "needs",
            "dark",
            "word",
            "blocked",
            "after",
            "before",
            "without",
            "descriptions");
    private static final List<String> EXIT_KEYS =
            List.of("to", "oneway", "needs", "word", "hidden", "blocked", "after", "before", "without");
    private static final List<String> OBJECT_KEYS =
            List.of("name", "description", "detail", "teaches", "light", "descriptions");
    private static final List<String> SCENERY_KEYS =
            List.of("name", "description", "detail", "teaches", "descriptions", "topics");

    private final Map<String, YamlFields> locations = new LinkedHashMap<>();
    private final Map<String, Thing> objects = new LinkedHashMap<>();
    private final Map<String, List<Thing>> scenery = new HashMap<>();
    private final Map<String, YamlValue> thingIds = new LinkedHashMap<>();
    private final Set<String> words = new LinkedHashSet<>();
    private final Map<String, YamlValue> placed = new HashMap<>();

    private final ActionReader actions;

    private WorldReader(ActionReader actions) {
        this.actions = actions;
    }

    /** Returns the world that a text describes, in which every id is defined. */
    public static WorldDefinition read(String text) throws InvalidWorldException {
        return parse(text, event -> {});
    }

    /** Reads a world, and collects the warnings about its text in the same pass. */
    public static WorldDefinition read(String text, YamlWarnings warnings) throws InvalidWorldException {
        return parse(text, warnings::visit);
    }

    private static WorldDefinition parse(String text, Consumer<Event> listener) throws InvalidWorldException {
        try {
            YamlFields world = YamlDocument.parse(text, listener).fields("the world", WORLD_KEYS);
            ActionReader actions = new ActionReader(world);
            WorldDefinition definition = new WorldReader(actions).world(world);
            actions.checkTeleports(definition);
            return definition;
        } catch (InvalidWorldException e) {
            throw YamlDocument.explainCurlyQuotes(e, text);
        }
    }

    private WorldDefinition world(YamlFields world) throws InvalidWorldException {
        YamlValue places = world.required("locations", "Add it, with each location indented below it.");
        for (Entry entry : places.entries("the locations", "hall: {name: Hall}")) {
            locations.put(entry.name(), entry.value().fields("a location", LOCATION_KEYS));
        }
        for (Entry entry : world.entries("objects", "key: {name: brass key}")) {
            objects.put(entry.name(), thing(entry, "an object", OBJECT_KEYS));
        }
        for (Map.Entry<String, YamlFields> location : locations.entrySet()) {
            for (Entry entry : location.getValue().entries("scenery", "clock: {description: It has stopped.}")) {
                scenery.computeIfAbsent(location.getKey(), id -> new ArrayList<>())
                        .add(thing(entry, "scenery", SCENERY_KEYS));
            }
        }
        Optional<YamlValue> goal = world.optional("goal");
        return new WorldDefinition(
                world.word("title", "Adventure"),
                world.text("intro"),
                locationId(world.required("start", "Add \"start:\" with the id of the location where play begins.")),
                goal.isPresent() ? goalId(goal.get()) : "",
                world.text("victory"),
                linkedLocations(),
                objects,
                actions.actions(new Ids()));
    }

    private String goalId(YamlValue goal) throws InvalidWorldException {
        String id = goal.word();
        if (actions.ids().contains(id) && locations.containsKey(id)) {
            throw goal.error("\"" + id + "\" is both a location and an action. Give one of them another id.");
        }
        if (!actions.ids().isEmpty() && !actions.ids().contains(id) && !locations.containsKey(id)) {
            List<String> known = Stream.concat(locations.keySet().stream(), actions.ids().stream())
                    .toList();
            throw goal.unknown("location or action", known, "Name the place to reach, or the action to do.");
        }
        return actions.ids().contains(id) ? id : locationId(goal);
    }

    private final class Ids implements ActionReader.WorldIds {
        @Override
        public String location(YamlValue id) throws InvalidWorldException {
            return locationId(id);
        }

        @Override
        public String thing(YamlValue id) throws InvalidWorldException {
            if (!thingIds.containsKey(id.word())) {
                throw id.unknown("thing", thingIds.keySet(), "Name an object, or some location's scenery.");
            }
            return id.word();
        }

        @Override
        public List<String> objects(List<YamlValue> ids) throws InvalidWorldException {
            return objectIds(ids, new HashMap<>());
        }

        @Override
        public boolean isPlaced(String object) {
            return placed.containsKey(object);
        }

        @Override
        public boolean isTaught(String word) {
            return words.contains(word);
        }
    }

    private Thing thing(Entry entry, String what, List<String> keys) throws InvalidWorldException {
        String id = entry.name();
        entry.key().rejectDuplicate(thingIds.putIfAbsent(id, entry.key()), "id \"" + id + "\"");
        YamlFields fields = entry.value().fields(what, keys);
        String teaches = fields.word("teaches", "").toLowerCase(Locale.ROOT);
        if (!teaches.isEmpty()) {
            words.add(teaches);
        }
        return new Thing(
                id,
                fields.word("name", id),
                fields.text("description"),
                fields.text("detail"),
                fields.flag("light"),
                teaches,
                actions.descriptions(fields),
                actions.topics(fields));
    }

    private Map<String, Location> linkedLocations() throws InvalidWorldException {
        ExitLinker passages = new ExitLinker();
        for (Map.Entry<String, YamlFields> location : locations.entrySet()) {
            for (Entry exit : location.getValue().entries("exits", "north: hall")) {
                passages.add(passage(location.getKey(), exit));
            }
        }
        Map<String, List<Exit>> exits = passages.exits();
        Map<String, Location> linked = new LinkedHashMap<>();
        for (Map.Entry<String, YamlFields> location : locations.entrySet()) {
            String id = location.getKey();
            YamlFields fields = location.getValue();
            linked.put(
                    id,
                    new Location(
                            id,
                            fields.word("name", id),
                            fields.text("description"),
                            objectIds(fields.items("objects"), placed),
                            scenery.getOrDefault(id, List.of()),
                            exits.getOrDefault(id, List.of()),
                            lock(fields),
                            actions.descriptions(fields)));
        }
        return linked;
    }

    private Passage passage(String from, Entry exit) throws InvalidWorldException {
        Optional<Direction> direction = Direction.parse(exit.name());
        if (direction.isEmpty()) {
            List<String> directions = Direction.words();
            throw exit.key().unknown("direction", directions, "Use one of " + String.join(", ", directions) + ".");
        }
        if (!exit.value().isMapping()) {
            return new Passage(exit.key(), from, direction.get(), locationId(exit.value()), false, Optional.empty());
        }
        YamlFields fields = exit.value().fields("an exit", EXIT_KEYS);
        String to = locationId(fields.required("to", "Add \"to:\" with the id of the location that it leads to."));
        return new Passage(exit.key(), from, direction.get(), to, fields.flag("oneway"), lock(fields));
    }

    private Optional<Lock> lock(YamlFields fields) throws InvalidWorldException {
        List<String> needs = objectIds(fields.items("needs"), new HashMap<>());
        String blocked = fields.text("blocked");
        String word = fields.word("word", "").toLowerCase(Locale.ROOT);
        if (!word.isEmpty() && !words.contains(word)) {
            throw fields.required("word", "")
                    .unknown("word", words, "Give an object or some scenery \"teaches: " + word + "\".");
        }
        String hidden = fields.word("hidden", "");
        if (!hidden.isEmpty() && !thingIds.containsKey(hidden)) {
            String fix = "Name the object or the scenery whose examining reveals this exit.";
            throw fields.required("hidden", "").unknown("thing", thingIds.keySet(), fix);
        }
        Lock lock = new Lock(
                needs,
                fields.flag("dark"),
                word,
                hidden,
                blocked,
                actions.references(fields.items("after")),
                actions.references(fields.items("before")),
                objectIds(fields.items("without"), new HashMap<>()));
        if (!blocked.isEmpty() && !lock.hasCondition()) {
            fields.required("needs", "Without it \"blocked\" is never shown: name the objects that open the lock.");
        }
        return lock.hasCondition() || !hidden.isEmpty() ? Optional.of(lock) : Optional.empty();
    }

    private String locationId(YamlValue value) throws InvalidWorldException {
        String id = value.word();
        if (!locations.containsKey(id)) {
            throw value.unknown("location", locations.keySet(), "Add it under \"locations\", or correct the id.");
        }
        return id;
    }

    /** Reads the ids of known objects, none of which may be among those already seen. */
    private List<String> objectIds(List<YamlValue> values, Map<String, YamlValue> seen) throws InvalidWorldException {
        List<String> ids = new ArrayList<>();
        for (YamlValue value : values) {
            String id = value.word();
            if (!objects.containsKey(id)) {
                String fix = id.contains(",")
                        ? "Put square brackets around a list."
                        : "Add it under the world's \"objects\", or correct the id.";
                throw value.unknown("object", objects.keySet(), fix);
            }
            value.rejectDuplicate(seen.putIfAbsent(id, value), "object \"" + id + "\"");
            ids.add(id);
        }
        return ids;
    }
}
