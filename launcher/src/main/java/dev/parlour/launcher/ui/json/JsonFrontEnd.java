package dev.parlour.launcher.ui.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import com.google.common.collect.ImmutableMap;
import dev.parlour.core.Choice;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameOver;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.session.Title;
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

/**
 * The {@code --json} front end. It prints one JSON line at the start and one for each line read, as docs/playing.md
 * describes.
 */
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
            frame = reply(session, frame, List.of(frame.title().text()));
            // Programs expect the output to end with the game, so playing past an ending is possible only after a
            // resume.
            boolean mayContinue = frame.ending().flatMap(GameOver::continuation).isPresent();
            while ((frame.ending().isEmpty() || mayContinue) && !frame.isQuit()) {
                Optional<String> line = streams.readLine();
                if (line.isEmpty()) {
                    return;
                }
                frame = reply(session, GameSession.await(session.send(line.get())), List.of());
                mayContinue &= frame.ending().isPresent();
            }
        } finally {
            GameSession.await(session.close());
        }
    }

    /** Prints one line for a frame and the computer's moves that follow it, and returns the last of those frames. */
    private Frame<String> reply(GameSession<String> session, Frame<String> first, List<String> heading) throws Failure {
        List<String> messages = new ArrayList<>(heading);
        messages.addAll(first.turn().texts());
        Frame<String> frame = first;
        while (frame.computerToMove().isPresent() && !frame.isQuit()) {
            frame = GameSession.await(session.advance());
            messages.addAll(frame.turn().texts());
        }
        print(frame, first.turn().ok() && frame.turn().ok(), messages);
        return frame;
    }

    private void print(Frame<String> frame, boolean ok, List<String> messages) {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("ok", ok);
        line.put("status", frame.status().name().toLowerCase(Locale.ROOT));
        line.put("messages", messages);
        line.put("choices", frame.choices().stream().map(JsonFrontEnd::fields).toList());
        line.put("text", frame.view());
        frame.ending().ifPresent(ending -> line.put("ending", fields(ending, frame.title())));
        try {
            streams.println(json.asString(line));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        streams.flush();
    }

    private static Map<String, Object> fields(Choice choice) {
        return ImmutableMap.of("label", choice.label(), "command", choice.command(), "available", choice.isAvailable());
    }

    private static Map<String, Object> fields(GameOver ending, Title title) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("headline", ending.headline());
        fields.put("winners", ending.winners());
        fields.put("draw", ending.isDraw());
        fields.put("scores", ending.scores().stream().map(JsonFrontEnd::fields).toList());
        title.seed().ifPresent(seed -> fields.put("seed", seed));
        ending.nextWorld().ifPresent(id -> fields.put("next", id));
        ending.continuation().ifPresent(choice -> fields.put("continuation", fields(choice)));
        return fields;
    }

    private static Map<String, Object> fields(GameOver.ScoreLine score) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("label", score.label());
        fields.put("value", score.value());
        fields.put("better", score.isHigherBetter() ? "higher" : "lower");
        if (!score.player().isEmpty()) {
            fields.put("player", score.player());
        }
        return fields;
    }
}
