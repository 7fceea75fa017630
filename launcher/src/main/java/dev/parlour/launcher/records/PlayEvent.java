package dev.parlour.launcher.records;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import com.google.common.base.Preconditions;
import com.google.common.collect.ImmutableMap;
import dev.parlour.core.Score;
import dev.parlour.launcher.saves.Verdict;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One line of the results log: the first move of a play, or an ending. docs/records.md describes the format.
 *
 * @param title the world's title; empty in a game without worlds
 * @param result empty for a first move
 */
public record PlayEvent(String playId, RecordKey key, String title, Optional<Result> result) {
    private static final int FORMAT = 1;

    /** An ending, with the humans' scores and the time played until then. */
    public record Result(Verdict verdict, long millis, boolean usedUndo, List<Score> scores) {
        public Result {
            Preconditions.checkArgument(millis >= 0);
        }
    }

    String toJson() throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("format", FORMAT);
        fields.put("play", playId);
        fields.put("game", key.game());
        fields.put("world", key.world());
        fields.put("title", title);
        fields.put("options", key.options());
        fields.put("players", key.players());
        result.ifPresent(end -> {
            fields.put("result", end.verdict.word());
            fields.put("millis", end.millis);
            fields.put("undo", end.usedUndo);
            fields.put(
                    "scores",
                    end.scores.stream()
                            .map(score -> ImmutableMap.of(
                                    "label",
                                    score.label(),
                                    "value",
                                    score.value(),
                                    "better",
                                    score.isHigherBetter() ? "higher" : "lower"))
                            .toList());
        });
        return JSON.std.asString(fields);
    }

    /** Parses a line. The result is empty if it is damaged or in a newer format. */
    static Optional<PlayEvent> fromJson(String line) {
        try {
            Map<?, ?> fields = JSON.std.mapFrom(line);
            if (!field(fields, "format", Integer.class).equals(FORMAT)) {
                return Optional.empty();
            }
            Map<String, String> options = new LinkedHashMap<>();
            Map<?, ?> stored = field(fields, "options", Map.class);
            stored.forEach((name, value) -> options.put((String) name, requireNonNull((String) value)));
            List<?> players = field(fields, "players", List.class);
            return Optional.of(new PlayEvent(
                    field(fields, "play", String.class),
                    new RecordKey(
                            field(fields, "game", String.class),
                            field(fields, "world", String.class),
                            options,
                            List.copyOf(players.stream().map(String.class::cast).toList())),
                    fields.get("title") instanceof String title ? title : "",
                    fields.containsKey("result") ? Optional.of(result(fields)) : Optional.empty()));
        } catch (IOException | RuntimeException damaged) {
            return Optional.empty();
        }
    }

    private static Result result(Map<?, ?> fields) {
        List<?> scores = field(fields, "scores", List.class);
        return new Result(
                Verdict.parse(field(fields, "result", String.class)),
                longField(fields, "millis"),
                field(fields, "undo", Boolean.class),
                scores.stream().map(score -> score((Map<?, ?>) score)).toList());
    }

    private static Score score(Map<?, ?> fields) {
        String label = field(fields, "label", String.class);
        long value = longField(fields, "value");
        return switch (field(fields, "better", String.class)) {
            case "higher" -> Score.higherIsBetter(label, value);
            case "lower" -> Score.lowerIsBetter(label, value);
            default -> throw new IllegalArgumentException("Neither higher nor lower is better");
        };
    }

    private static long longField(Map<?, ?> fields, String name) {
        return Long.parseLong(field(fields, name, Number.class).toString());
    }

    private static <T> T field(Map<?, ?> fields, String name, Class<T> type) {
        return type.cast(requireNonNull(fields.get(name)));
    }
}
