package dev.parlour.adventure;

import static java.util.stream.Collectors.toSet;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;

/** Stores a play as lines of {@code keyword value}. An id is never more than one line, so nothing needs escaping. */
final class JourneySnapshots implements Snapshots<Journey> {
    private static final String FORMAT = "1";
    private static final String END = "end";

    @Override
    public void write(Journey journey, Writer out) throws IOException {
        Progress progress = journey.progress();
        out.write("adventure " + FORMAT + "\nat " + progress.location() + "\nmoves " + progress.moves() + "\n");
        for (String id : progress.visited()) {
            out.write("visited " + id + "\n");
        }
        for (String id : progress.carried()) {
            out.write("carrying " + id + "\n");
        }
        for (String id : progress.examined()) {
            out.write("examined " + id + "\n");
        }
        for (String word : progress.said()) {
            out.write("said " + word + "\n");
        }
        Talk talk = journey.talk();
        out.write(line("it", talk.it) + line("last", talk.last) + line("asked", talk.asked));
        out.write(line("hint", talk.nudged ? "nudged" : "") + line("from", talk.cameFrom) + END + "\n");
    }

    @Override
    public Journey read(Reader in, String worldText, long seed) throws IOException, InvalidWorldException {
        Atlas atlas = WorldReader.read(worldText);
        StringWriter text = new StringWriter();
        in.transferTo(text);
        Deque<String> lines = new ArrayDeque<>(text.toString().lines().toList());

        String format = value(lines, "adventure");
        check(format.equals(FORMAT), "it is in format " + format + ", which needs a newer Parlour");
        String location = value(lines, "at");
        String moves = value(lines, "moves");
        check(moves.matches("[0-9]{1,18}"), "\"" + moves + "\" is not a number of moves");
        Set<String> visited = ids(lines, "visited", atlas.locations().keySet());
        Set<String> carried = ids(lines, "carrying", atlas.objects().keySet());
        Set<String> examined =
                ids(lines, "examined", atlas.things().map(Thing::id).collect(toSet()));
        Set<String> said = ids(lines, "said", atlas.things().map(Thing::teaches).collect(toSet()));
        Journey journey = new Journey(atlas, new Progress(location, Long.parseLong(moves), visited, carried));
        journey.progress().recall(examined, said);
        Talk talk = journey.talk();
        talk.it = optional(lines, "it");
        talk.last = optional(lines, "last");
        talk.asked = optional(lines, "asked");
        talk.nudged = !optional(lines, "hint").isEmpty();
        talk.cameFrom = optional(lines, "from");
        check(END.equals(lines.poll()) && lines.isEmpty(), "it does not end where it should");
        check(visited.contains(atlas.start()), "the start was never visited");
        check(visited.contains(location), "the player is at \"" + location + "\", which was never visited");
        return journey;
    }

    private static String line(String keyword, String value) {
        return value.isEmpty() ? "" : keyword + " " + value + "\n";
    }

    private static String optional(Deque<String> lines, String keyword) throws IOException {
        return comesNext(lines, keyword) ? value(lines, keyword) : "";
    }

    private static Set<String> ids(Deque<String> lines, String keyword, Set<String> known) throws IOException {
        Set<String> ids = new LinkedHashSet<>();
        while (comesNext(lines, keyword)) {
            String id = value(lines, keyword);
            check(known.contains(id), "its world has no \"" + id + "\"");
            check(ids.add(id), "\"" + id + "\" is listed twice");
        }
        return ids;
    }

    private static String value(Deque<String> lines, String keyword) throws IOException {
        check(comesNext(lines, keyword), "the line \"" + keyword + "\" is missing");
        return lines.remove().substring(keyword.length() + 1);
    }

    private static boolean comesNext(Deque<String> lines, String keyword) {
        return !lines.isEmpty() && lines.element().startsWith(keyword + " ");
    }

    private static void check(boolean holds, String fault) throws IOException {
        if (!holds) {
            throw new IOException("The adventure's snapshot cannot be read: " + fault + ".");
        }
    }
}
