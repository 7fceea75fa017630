package dev.parlour.launcher.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.jr.ob.JSON;
import com.google.common.collect.ImmutableMap;
import dev.parlour.launcher.records.Figure;
import dev.parlour.launcher.records.RecordKey;
import dev.parlour.launcher.records.Records;
import dev.parlour.launcher.records.WorldRecord;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.Mode;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** Prints the totals and bests of each world that has been played. */
@Command(name = "records", description = "Show what has been played and won, with best scores, times and streaks")
final class RecordsCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "Only this game")
    String gameName = "";

    @ParentCommand
    Arguments arguments = new Arguments();

    @Inject
    Records records;

    @Inject
    PlayOpener opener;

    @Inject
    Streams streams;

    @Override
    public void run() throws Failure {
        try {
            Records.Totals totals = records.read();
            // A game that has been uninstalled keeps its records.
            boolean isRecorded = totals.worlds().stream()
                    .anyMatch(world -> world.key().game().equals(gameName));
            String id = gameName.isEmpty() || isRecorded
                    ? gameName
                    : opener.game(gameName).info().id();
            List<WorldRecord> worlds = totals.worlds().stream()
                    .filter(world -> id.isEmpty() || world.key().game().equals(id))
                    .sorted(comparing(world -> world.key().game()))
                    .toList();
            if (arguments.mode() == Mode.JSON) {
                streams.println(JSON.std.asString(
                        worlds.stream().map(RecordsCommand::fields).toList()));
            } else if (worlds.isEmpty()) {
                streams.println("There are no records yet.");
            } else {
                worlds.forEach(this::print);
            }
            if (totals.unreadLines() > 0) {
                streams.error(records.file() + " has " + totals.unreadLines()
                        + " line(s) that are damaged or from a newer Parlour. They are kept, but not counted.");
            }
        } catch (IOException e) {
            throw new Failure(records.file() + " can't be read. " + Failure.reason(e));
        }
    }

    private void print(WorldRecord world) {
        RecordKey key = world.key();
        String title =
                world.title().isEmpty() || world.title().equalsIgnoreCase(key.world()) ? "" : "(" + world.title() + ")";
        streams.println(Stream.of(
                        Stream.of(key.game(), key.world()),
                        key.options().entrySet().stream().map(option -> option.getKey() + "=" + option.getValue()),
                        Stream.of(String.join(",", key.players()), title))
                .flatMap(words -> words)
                .filter(word -> !word.isEmpty())
                .collect(joining(" ")));
        streams.println("  Played " + world.played() + ", won " + world.won()
                + (world.wonWithUndo() > 0 ? " (" + world.wonWithUndo() + " with undo)" : "")
                + ". Streak " + world.streak() + ", at best " + world.bestStreak() + ".");
        List<String> bests = Stream.concat(
                        world.bestScores().stream().map(Figure::asScore),
                        world.bestTime().stream().map(Figure::asTime))
                .toList();
        if (!bests.isEmpty()) {
            streams.println("  Best: " + String.join(", ", bests) + ".");
        }
    }

    private static Map<String, Object> fields(WorldRecord world) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("game", world.key().game());
        fields.put("world", world.key().world());
        fields.put("title", world.title());
        fields.put("options", world.key().options());
        fields.put("players", world.key().players());
        fields.put("played", world.played());
        fields.put("won", world.won());
        fields.put("wonWithUndo", world.wonWithUndo());
        fields.put("streak", world.streak());
        fields.put("bestStreak", world.bestStreak());
        fields.put(
                "bestScores",
                world.bestScores().stream()
                        .map(best ->
                                ImmutableMap.of("label", best.label(), "value", best.value(), "undo", best.usedUndo()))
                        .toList());
        world.bestTime()
                .ifPresent(best ->
                        fields.put("bestTime", ImmutableMap.of("millis", best.value(), "undo", best.usedUndo())));
        return fields;
    }
}
