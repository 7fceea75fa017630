package dev.parlour.launcher.session;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Ticker;
import com.google.common.collect.EvictingQueue;
import com.google.common.math.LongMath;
import dev.parlour.core.Input;
import dev.parlour.core.Status;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.View;
import dev.parlour.launcher.saves.PlayNotes;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/** Keeps a play's {@link PlayNotes} up to date: its time, its use of undo, its summary and its last replies. */
final class PlayTracker {
    /** A longer pause means that the player was away, and counts as only this long. */
    private static final long MAX_PAUSE_MILLIS = Duration.ofMinutes(5).toMillis();

    private static final int FACTS_IN_SUMMARY = 3;
    private static final int MAX_SUMMARY_LENGTH = 80;
    private static final int RECENT_LINES = 6;
    private static final int MAX_RECENT_LINE_LENGTH = 160;

    private final Seating seating;
    private final Ticker ticker;
    private final Queue<String> recent = EvictingQueue.create(RECENT_LINES);
    private long millis;
    private boolean usedUndo;
    private long lastNanos;
    private int entries;
    private boolean wasPlaying;

    PlayTracker(Seating seating, Ticker ticker, PlayNotes earlier) {
        this.seating = seating;
        this.ticker = ticker;
        millis = earlier.millis();
        usedUndo = earlier.usedUndo();
        recent.addAll(earlier.recent());
        lastNanos = ticker.read();
        entries = seating.play.journal().size();
        wasPlaying = seating.play.status() == Status.PLAYING;
    }

    /** Records a turn, and returns whether it was an undo, either the host's or the game's own. */
    boolean note(String line, Turn turn, EchoNames names) {
        long passed = TimeUnit.NANOSECONDS.toMillis(ticker.read() - lastNanos);
        lastNanos += TimeUnit.MILLISECONDS.toNanos(passed);
        millis = LongMath.saturatedAdd(millis, wasPlaying ? Math.min(passed, MAX_PAUSE_MILLIS) : 0);
        wasPlaying = seating.play.status() == Status.PLAYING;

        List<JournalEntry> journal = seating.play.journal();
        Optional<JournalEntry> added = journal.size() > entries ? Optional.of(journal.get(entries)) : Optional.empty();
        boolean isUndo = journal.size() < entries
                || added.filter(entry -> Input.of(entry.line()).name().equals("undo"))
                        .isPresent();
        entries = journal.size();
        if (isUndo || added.equals(Optional.of(JournalEntry.RESTART))) {
            usedUndo = true;
            recent.clear();
        } else if (added.isPresent() && !seating.sharesSecrets()) {
            added.filter(any -> !line.isEmpty()).ifPresent(entry -> remember("> " + names.echo(entry.line())));
            turn.texts().forEach(this::remember);
        }
        return isUndo;
    }

    PlayNotes notes() {
        return new PlayNotes(seating.ending().map(seating::verdict), millis, usedUndo, summary(), List.copyOf(recent));
    }

    /** Returns the last commands and their replies, without the paragraphs that the game's intro is about to repeat. */
    Optional<String> recapBefore(List<String> intro) {
        List<String> repeated = intro.stream()
                .map(text -> oneLine(text, MAX_RECENT_LINE_LENGTH))
                .toList();
        String recap = recent.stream()
                .skip(recapStart())
                .filter(line -> !repeated.contains(line))
                .collect(joining("\n"));
        return recap.isEmpty() ? Optional.empty() : Optional.of("Where you left off:\n" + recap);
    }

    /** The recap starts at a command. A scene leaves the transcript only a few rows, so there it is the last one. */
    private int recapStart() {
        List<Boolean> isCommand =
                recent.stream().map(line -> line.startsWith("> ")).toList();
        return Math.max(0, !recent.isEmpty() && showsScene() ? isCommand.lastIndexOf(true) : isCommand.indexOf(true));
    }

    private boolean showsScene() {
        return seating.play.look(seen -> seen.view().panels().stream().anyMatch(Scene.class::isInstance));
    }

    private void remember(String paragraph) {
        recent.add(oneLine(paragraph, MAX_RECENT_LINE_LENGTH));
    }

    /** Anyone can read a list of saves, so humans who keep secrets from each other get only the number of moves. */
    private String summary() {
        String facts = seating.sharesSecrets()
                ? ""
                : seating.play.look(seen -> firstFacts(seating.visible(seen).view()));
        int moves = seating.play.journal().size();
        return facts.isEmpty() ? moves + (moves == 1 ? " move" : " moves") : oneLine(facts, MAX_SUMMARY_LENGTH);
    }

    /** Facts under a heading belong together, as the players' points do, so a first panel with one is used whole. */
    private static String firstFacts(View view) {
        List<Facts> panels = view.panels().stream()
                .filter(Facts.class::isInstance)
                .map(Facts.class::cast)
                .toList();
        if (!panels.isEmpty() && !panels.get(0).title().isEmpty()) {
            return panels.get(0).facts().stream()
                    .map(Fact::toString)
                    .collect(joining(", ", panels.get(0).title() + " - ", ""));
        }
        return panels.stream()
                .flatMap(panel -> panel.facts().stream())
                .limit(FACTS_IN_SUMMARY)
                .map(Fact::toString)
                .collect(joining(", "));
    }

    private static String oneLine(String text, int maxLength) {
        String line = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
        return line.codePointCount(0, line.length()) <= maxLength
                ? line
                : line.substring(0, line.offsetByCodePoints(0, maxLength - 3)) + "...";
    }
}
