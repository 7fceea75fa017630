package dev.parlour.adventure.internal.yaml;

import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Topic;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a world's actions, and the topics, descriptions and lock conditions that refer to them. */
final class ActionReader {
    private static final int MAX_ACTIONS = 2_000;
    private static final int MAX_VERBS = 50;
    private static final int MAX_TOPICS = 1_000;

    /** The proof has an edge from every location for each action that leads somewhere and can be done anywhere. */
    private static final int MAX_TELEPORT_EDGES = 100_000;

    private static final List<String> ACTION_KEYS = List.of(
            "verbs", "target", "at", "needs", "spends", "gives", "after", "before", "leads", "repeat", "text",
            "blocked");
    private static final List<String> TOPIC_KEYS = List.of("text", "after");
    private static final List<String> HOST_WORDS =
            List.of("help", "undo", "redo", "restart", "save", "load", "quit", "q", "exit");

    /** Checks the ids that an action takes from the rest of the world. */
    interface WorldIds {
        String location(YamlValue id) throws InvalidWorldException;

        String thing(YamlValue id) throws InvalidWorldException;

        List<String> objects(List<YamlValue> ids) throws InvalidWorldException;

        /** Returns whether an object lies in some location. */
        boolean isPlaced(String object);

        boolean isTaught(String word);
    }

    private final Map<String, YamlValue.Entry> entries = new LinkedHashMap<>();

    ActionReader(YamlFields world) throws InvalidWorldException {
        for (YamlValue.Entry entry : world.entries("actions", "ring: {verbs: [ring], target: bell}")) {
            entries.put(entry.name(), entry);
            entry.key().checkLimit(entries.size(), MAX_ACTIONS, "actions");
        }
    }

    Set<String> ids() {
        return entries.keySet();
    }

    Map<String, Action> actions(WorldIds world) throws InvalidWorldException {
        Map<String, Action> actions = new LinkedHashMap<>();
        for (YamlValue.Entry entry : entries.values()) {
            actions.put(entry.name(), action(entry.name(), entry.value().fields("an action", ACTION_KEYS), world));
        }
        return actions;
    }

    /** Rejects a world whose graph would not fit in memory. A magic word counts once for each thing that teaches it. */
    void checkTeleports(WorldDefinition world) throws InvalidWorldException {
        long edges = 0;
        for (YamlValue.Entry entry : entries.values()) {
            Action action = world.action(entry.name());
            boolean isAnywhere = action.at().isEmpty()
                    && (action.target().isEmpty() || world.objects().containsKey(action.target()));
            if (isAnywhere && !action.leads().isEmpty()) {
                long ways = action.word().isEmpty()
                        ? 1
                        : world.things()
                                .filter(thing -> thing.teaches().equals(action.word()))
                                .count();
                edges += ways * world.locations().size();
                entry.key()
                        .checkLimit(
                                edges,
                                MAX_TELEPORT_EDGES,
                                "for its locations times its actions that have \"leads\" and work anywhere");
            }
        }
    }

    /** Reads a list of actions' ids. */
    List<String> references(List<YamlValue> values) throws InvalidWorldException {
        List<String> ids = new ArrayList<>();
        for (YamlValue value : values) {
            ids.add(reference(value));
        }
        return ids;
    }

    /** Reads the descriptions that a thing or a location has after some actions. */
    Map<String, String> descriptions(YamlFields fields) throws InvalidWorldException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (YamlValue.Entry entry : fields.entries("descriptions", "open-chest: The lid is up.")) {
            texts.put(reference(entry.key()), entry.value().text());
        }
        return texts;
    }

    List<Topic> topics(YamlFields person) throws InvalidWorldException {
        List<Topic> topics = new ArrayList<>();
        for (YamlValue.Entry entry : person.entries("topics", "ferry, boat: It sails when the bell rings.")) {
            List<String> names = Stream.of(entry.name().split(",", -1))
                    .map(String::strip)
                    .filter(name -> !name.isEmpty())
                    .toList();
            if (names.isEmpty()) {
                throw entry.key().error("A topic needs a name, such as \"ferry\".");
            }
            YamlValue answer = entry.value();
            List<String> after = List.of();
            if (answer.isMapping()) {
                YamlFields fields = answer.fields("a topic", TOPIC_KEYS);
                answer = fields.required("text", "Add the answer.");
                after = references(fields.items("after"));
            }
            if (answer.text().isEmpty()) {
                throw entry.key()
                        .error("The topic \"" + entry.name() + "\" has no answer. Write one after the colon."
                                + " Between braces, put quotes around names or a text that contain a comma.");
            }
            topics.add(new Topic(names, answer.text(), after));
            entry.key().checkLimit(topics.size(), MAX_TOPICS, "topics for one person");
        }
        return topics;
    }

    private Action action(String id, YamlFields fields, WorldIds world) throws InvalidWorldException {
        List<String> verbs =
                verbs(fields.required("verbs", "Add what the player types, such as \"verbs: [open, unlock]\"."));
        List<String> spends = world.objects(fields.items("spends"));
        for (YamlValue given : fields.items("gives")) {
            if (world.isPlaced(given.word())) {
                throw given.error("The object \"" + given.word()
                        + "\" lies in a location, so it can't also be given. Remove one of the two.");
            }
        }
        Optional<YamlValue> target = fields.optional("target");
        Optional<YamlValue> at = fields.optional("at");
        Optional<YamlValue> leads = fields.optional("leads");
        List<String> needs = Stream.concat(world.objects(fields.items("needs")).stream(), spends.stream())
                .distinct()
                .toList();
        return new Action(
                id,
                verbs,
                target.isPresent() ? world.thing(target.get()) : "",
                at.isPresent() ? world.location(at.get()) : "",
                needs,
                references(fields.items("after")),
                references(fields.items("before")),
                verbs.stream()
                        .filter(verb -> target.isEmpty() && needs.isEmpty() && world.isTaught(verb))
                        .findFirst()
                        .orElse(""),
                spends,
                world.objects(fields.items("gives")),
                leads.isPresent() ? world.location(leads.get()) : "",
                fields.flag("repeat"),
                fields.text("text"),
                fields.text("blocked"));
    }

    private static List<String> verbs(YamlValue list) throws InvalidWorldException {
        List<String> verbs = new ArrayList<>();
        for (YamlValue value : list.items()) {
            String verb = value.word().toLowerCase(Locale.ROOT);
            if (verb.contains(",")) {
                throw value.error("Put square brackets around a list of verbs.");
            }
            if (HOST_WORDS.contains(Input.of(verb).name()) || !verb.matches("\\p{L}.*")) {
                throw value.error("\"" + verb + "\" can't be a verb: it must start with a letter, and not with one of "
                        + String.join(", ", HOST_WORDS) + ".");
            }
            verbs.add(verb);
            value.checkLimit(verbs.size(), MAX_VERBS, "verbs for one action");
        }
        if (verbs.isEmpty()) {
            throw list.error("An action needs at least one verb, such as \"verbs: [open]\".");
        }
        return verbs;
    }

    private String reference(YamlValue value) throws InvalidWorldException {
        if (!entries.containsKey(value.word())) {
            throw value.unknown(
                    "action",
                    entries.keySet(),
                    value.word().contains(",")
                            ? "Put square brackets around a list."
                            : "Add it under \"actions\", or correct the id.");
        }
        return value.word();
    }
}
