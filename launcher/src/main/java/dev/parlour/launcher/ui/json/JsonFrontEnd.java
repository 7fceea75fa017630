package dev.parlour.launcher.ui.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.Table;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.FrontEnd;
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
public final class JsonFrontEnd implements FrontEnd {
    private record Seen(Status status, List<Choice> choices, String text) {}

    private final JSON json = JSON.builder(JsonFactory.builder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build())
            .build();
    private final Streams streams;
    private final GameSessions host;

    @Inject
    JsonFrontEnd(Streams streams, GameSessions host) {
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
            welcome.addAll(table.welcome().texts());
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
                seen -> new Seen(seen.status(), seen.choices(), seen.view().text()));
        Seen seen = shown.drawing();
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("ok", shown.turn().ok());
        line.put("status", seen.status().name().toLowerCase(Locale.ROOT));
        line.put("messages", shown.turn().texts());
        line.put("choices", seen.choices().stream().map(JsonFrontEnd::fields).toList());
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
