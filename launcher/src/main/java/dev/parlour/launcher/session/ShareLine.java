package dev.parlour.launcher.session;

import static java.util.stream.Collectors.joining;

import dev.parlour.launcher.saves.PlayIdentity;
import java.util.ArrayList;
import java.util.List;

/** The line that an ending shows for sharing: the result, and the command that plays the same game. */
public final class ShareLine {
    private static final String COMMAND = "parlour play ";

    private ShareLine() {}

    static String of(PlayIdentity play, List<String> result) {
        List<String> words = new ArrayList<>(List.of(play.gameId(), play.worldName()));
        if (!play.isFixed()) {
            words.addAll(List.of("--seed", Long.toString(play.seed())));
        }
        play.options().forEach((name, value) -> words.addAll(List.of("--set", name + "=" + value)));
        if (!play.players().isEmpty()) {
            words.addAll(List.of("--players", String.join(",", play.players())));
        }
        return play.title() + " - " + String.join(", ", result) + ". Play it: " + COMMAND
                + words.stream()
                        .filter(word -> !word.isEmpty())
                        .map(ShareLine::quoted)
                        .collect(joining(" "));
    }

    /** Returns what follows {@code parlour play} in a pasted line, or else the whole line. */
    public static String arguments(String line) {
        int start = line.lastIndexOf(COMMAND);
        return start < 0 ? line : line.substring(start + COMMAND.length());
    }

    /** A name may come from anyone's file, and must not run anything when it is pasted into a shell. */
    private static String quoted(String word) {
        if (word.matches("[\\w./:,=+-]+")) {
            return word;
        }
        return word.matches("[^\"$`\\\\!%]*") ? "\"" + word + "\"" : "'" + word.replace("'", "'\\''") + "'";
    }
}
