package dev.parlour.adventure.internal.rules;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stores a play as lines of {@code keyword value}. An id is never more than one line, so nothing needs escaping. */
public final class AdventureSnapshots implements Snapshots<AdventurePlay> {
    private static final String FORMAT = "1";
    private static final String END = "end";
    private static final Pattern QUESTION = Pattern.compile("(?s)(go to|talk to|\\S+) ?(.*)");

    @Override
    public void write(AdventurePlay play, Writer out) throws IOException {
        Progress progress = play.progress();
        out.write("adventure " + FORMAT + "\nat " + progress.location() + "\nmoves " + progress.moves() + "\n");
        out.write(lines("visited", progress.visited()) + lines("carrying", progress.carried()));
        out.write(lines("examined", progress.examined())
                + lines("said", progress.said())
                + lines("done", progress.done()));
        Set<String> untaken = new LinkedHashSet<>();
        forEachExitBetweenVisited(play, (from, exit) -> {
            if (!progress.hasTaken(from, exit)) {
                untaken.add(exitName(from, exit));
            }
        });
        out.write(lines("untaken", untaken));
        ParserMemory memory = play.memory();
        String asked = memory.question()
                .map(open -> (open.verb() + " " + open.noun()).strip())
                .orElse("");
        out.write(line("it", memory.lastThing) + line("last", memory.lastLine) + line("asked", asked));
        out.write(line("hint", memory.nudged ? "nudged" : "") + line("from", memory.previousLocation)
                + line("menu", memory.submenu) + END + "\n");
    }

    @Override
    public AdventurePlay read(Reader in, String worldText, long seed) throws IOException, InvalidWorldException {
        WorldDefinition world = WorldReader.read(worldText);
        StringWriter text = new StringWriter();
        in.transferTo(text);
        Deque<String> lines = new ArrayDeque<>(text.toString().lines().toList());

        String format = value(lines, "adventure");
        check(format.equals(FORMAT), "it is in format " + format + ", which needs a newer Parlour");
        String location = value(lines, "at");
        String moves = value(lines, "moves");
        check(moves.matches("[0-9]{1,18}"), "\"" + moves + "\" is not a number of moves");
        Set<String> visited = ids(lines, "visited", world.locations().keySet());
        Set<String> carried = ids(lines, "carrying", world.objects().keySet());
        Set<String> examined =
                ids(lines, "examined", world.things().map(Thing::id).collect(toSet()));
        Set<String> said = ids(lines, "said", world.things().map(Thing::teaches).collect(toSet()));
        AdventurePlay play = new AdventurePlay(world, new Progress(location, Long.parseLong(moves), visited, carried));
        play.progress().restoreSecrets(examined, said);
        play.progress()
                .restoreActions(ids(lines, "done", world.actions().keySet()).stream()
                        .map(world::action)
                        .toList());
        restorePassages(play, lines);
        ParserMemory memory = play.memory();
        memory.lastThing = optional(lines, "it");
        memory.lastLine = optional(lines, "last");
        Matcher asked = QUESTION.matcher(optional(lines, "asked"));
        memory.question = asked.matches() ? new ParserMemory.Question(asked.group(1), asked.group(2)) : null;
        memory.nudged = !optional(lines, "hint").isEmpty();
        memory.previousLocation = optional(lines, "from");
        memory.submenu = optional(lines, "menu");
        check(END.equals(lines.poll()) && lines.isEmpty(), "it does not end where it should");
        check(visited.contains(world.start()), "the start was never visited");
        check(visited.contains(location), "the player is at \"" + location + "\", which was never visited");
        return play;
    }

    /** Only the exits not yet taken are listed, so in a snapshot from before they were told apart all count as taken. */
    private static void restorePassages(AdventurePlay play, Deque<String> lines) throws IOException {
        Set<String> exits = new HashSet<>();
        forEachExitBetweenVisited(play, (from, exit) -> exits.add(exitName(from, exit)));
        Set<String> untaken = ids(lines, "untaken", exits);
        forEachExitBetweenVisited(play, (from, exit) -> {
            if (!untaken.contains(exitName(from, exit))) {
                play.progress().noteTaken(from, exit);
            }
        });
    }

    private static void forEachExitBetweenVisited(AdventurePlay play, BiConsumer<String, Exit> action) {
        Set<String> visited = play.progress().visited();
        for (String from : visited) {
            play.world().location(from).exits().stream()
                    .filter(exit -> visited.contains(exit.to()))
                    .forEach(exit -> action.accept(from, exit));
        }
    }

    private static String exitName(String from, Exit exit) {
        return exit.direction().word() + " " + from;
    }

    private static String line(String keyword, String value) {
        return value.isEmpty() ? "" : keyword + " " + value + "\n";
    }

    private static String lines(String keyword, Set<String> values) {
        return values.stream().map(value -> line(keyword, value)).collect(joining());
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
