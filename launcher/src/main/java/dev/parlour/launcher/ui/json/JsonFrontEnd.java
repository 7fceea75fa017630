package dev.parlour.launcher.ui.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.core.Choice;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays for a program: one line of JSON at the start, and one for each line read. docs/playing.md has the format. */
public final class JsonFrontEnd implements FrontEnd {
    private final JSON json = JSON.builder(JsonFactory.builder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build())
            .build();
    private final Streams streams;
    private final GameSessions sessions;

    @Inject
    JsonFrontEnd(Streams streams, GameSessions sessions) {
        this.streams = streams;
        this.sessions = sessions;
    }

    @Override
    public void menu() throws Failure {
        throw Failure.wrongUsage("The menu has no JSON form. Use --json with a game: parlour play GAME --json");
    }

    @Override
    public void play(PlayRequest request) throws Failure {
        GameSession<String> session = sessions.create(frame -> frame.view().text());
        try {
            Frame<String> frame = GameSession.await(session.open(request));
            print(frame, List.of(frame.title().text()));
            while (frame.ending().isEmpty() && !frame.isQuit()) {
                Optional<String> line = streams.readLine();
                if (line.isEmpty()) {
                    return;
                }
                frame = GameSession.await(session.send(line.get()));
                print(frame, List.of());
            }
        } finally {
            GameSession.await(session.close());
        }
    }

    private void print(Frame<String> frame, List<String> heading) {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("ok", frame.turn().ok());
        line.put("status", frame.status().name().toLowerCase(Locale.ROOT));
        line.put(
                "messages",
                Stream.concat(heading.stream(), frame.turn().texts().stream()).toList());
        line.put("choices", frame.choices().stream().map(JsonFrontEnd::fields).toList());
        line.put("text", frame.view());
        try {
            streams.println(json.asString(line));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        streams.flush();
    }

    private static Map<String, String> fields(Choice choice) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("label", choice.label());
        fields.put("command", choice.command());
        return fields;
    }
}
