package dev.parlour.launcher.terminal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.play.internal.GameFault;
import dev.parlour.core.play.internal.Turn;
import dev.parlour.launcher.play.Host;
import dev.parlour.launcher.play.Table;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Plays for a program: one line of JSON at the start, and one for each line read. */
final class JsonLines implements FrontEnd {
    private record Seen(Status status, List<Choice> choices, String text) {}

    private final JSON json = JSON.builder(JsonFactory.builder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build())
            .build();
    private final Streams streams;
    private final Host host;

    @Inject
    JsonLines(Streams streams, Host host) {
        this.streams = streams;
        this.host = host;
    }

    @Override
    public void menu() throws Failure {
        throw Failure.wrongUsage("The menu has no JSON form. Use --json with a game: parlour play GAME --json");
    }

    @Override
    public void play(Seating seating) throws Failure {
        Table table = seating.open();
        try (table) {
            List<String> welcome = new ArrayList<>(List.of(table.title()));
            welcome.addAll(table.welcome().messages());
            boolean goesOn = print(table, Turn.of(Turn.Outcome.SHOW, welcome));
            while (goesOn) {
                Optional<String> line = streams.readLine();
                Turn turn = table.send(line.orElse("quit"));
                goesOn = line.isPresent() && print(table, turn);
            }
        } catch (GameFault fault) {
            throw host.failure(table.game(), fault);
        }
    }

    /** Prints a turn, and returns whether the play goes on. */
    private boolean print(Table table, Turn turn) {
        Table.Shown<Seen> shown = table.show(
                turn,
                sight -> new Seen(sight.status(), sight.choices(), sight.view().text()));
        Seen seen = shown.drawing();
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("ok", shown.turn().ok());
        line.put("status", seen.status().name().toLowerCase(Locale.ROOT));
        line.put("messages", shown.turn().messages());
        line.put("choices", seen.choices().stream().map(JsonLines::fields).toList());
        line.put("text", seen.text());
        try {
            streams.println(json.asString(line));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        streams.flush();
        return seen.status() == Status.PLAYING && turn.outcome() != Turn.Outcome.QUIT;
    }

    private static Map<String, String> fields(Choice choice) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("label", choice.label());
        fields.put("command", choice.command());
        return fields;
    }
}
