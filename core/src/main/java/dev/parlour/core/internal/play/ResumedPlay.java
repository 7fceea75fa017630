package dev.parlour.core.internal.play;

import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.history.Checkpoint;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.core.internal.history.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A game restored from a recording, under the game's current rules.
 *
 * @param warnings the ways in which it may differ from the recorded game; empty if it is identical
 */
public record ResumedPlay(Playthrough playthrough, List<String> warnings) {
    private static final Logger log = LoggerFactory.getLogger(ResumedPlay.class);
    private static final int MOST_STEPS_BACK = 100;
    private static final long LONGEST_TRIAL_NANOS = Duration.ofSeconds(5).toNanos();

    /** Thrown when a recording uses a command that no installed jar provides. */
    public static final class MissingCommandException extends Exception {
        private static final long serialVersionUID = 1L;

        MissingCommandException(String name) {
            super("It uses the command " + Suggestions.quote(name)
                    + ", which no installed jar provides for this game.");
        }
    }

    /** Replays as much of a recording as the game still accepts. */
    public static ResumedPlay of(GameEntry game, Recording recording)
            throws InvalidWorldException, MissingCommandException {
        GameSetup setup = new GameSetup(game, recording.worldText(), recording.seed());
        boolean sameRules = recording.rulesVersion() == game.info().rulesVersion();
        Optional<Timeline> fromSnapshot = fromSnapshot(setup, recording, sameRules);
        Timeline timeline = fromSnapshot.isPresent() ? fromSnapshot.get() : fromTheStart(setup, recording);
        int done = fromSnapshot.isPresent() ? newestSnapshot(recording).position() : 0;
        List<JournalEntry> tail =
                recording.journal().subList(done, recording.journal().size());
        requireCommands(timeline, timeline.journal());
        requireCommands(timeline, tail);

        List<String> warnings = new ArrayList<>();
        String cause = sameRules
                ? "Either the game is not deterministic, or its jar was changed without a new rules version. "
                        + ViewHashes.ADVICE
                : "The game's rules have changed since this was saved.";
        boolean isWhole = replay(timeline, tail, cause, warnings) && showsView(timeline, warnings);
        Playthrough playthrough = new Playthrough(setup, timeline);
        if (isWhole && recording.viewHash().isPresent()) {
            if (!recording.viewHash().equals(playthrough.presentHash())) {
                warnings.add("The saved commands no longer lead to the saved state, and this is where they lead now. "
                        + cause);
            }
        } else if (isWhole && !sameRules && !tail.isEmpty()) {
            warnings.add("The game's rules have changed since this was saved. Its last " + commands(tail.size())
                    + " had to be played again under the new rules, and may have gone differently.");
        }
        return new ResumedPlay(playthrough, List.copyOf(warnings));
    }

    /**
     * If the rules have changed, the snapshot becomes the base and undo stops there, unless a replay still reaches it.
     */
    private static Optional<Timeline> fromSnapshot(GameSetup setup, Recording recording, boolean sameRules) {
        if (recording.snapshots().isEmpty()) {
            return Optional.empty();
        }
        Checkpoint newest = newestSnapshot(recording);
        try {
            return Optional.of(
                    sameRules
                            ? Timeline.from(
                                    setup,
                                    recording.base(),
                                    recording.journal().subList(0, newest.position()),
                                    recording.snapshots())
                            : replayToSnapshot(setup, recording, newest)
                                    .orElseGet(() -> fromBase(setup, newest.text())));
        } catch (GameFault fault) {
            log.warn("The snapshot is not read, so the whole journal is replayed", fault);
            return Optional.empty();
        }
    }

    /**
     * Replays the journal up to a snapshot under new rules. Returns empty if the state differs or the replay is too
     * slow.
     */
    private static Optional<Timeline> replayToSnapshot(GameSetup setup, Recording recording, Checkpoint snapshot) {
        long began = System.nanoTime();
        try {
            Timeline timeline = fromTheStart(setup, recording);
            for (JournalEntry entry : recording.journal().subList(0, snapshot.position())) {
                if (System.nanoTime() - began > LONGEST_TRIAL_NANOS) {
                    return Optional.empty();
                }
                timeline.replay(entry);
            }
            return Optional.of(timeline)
                    .filter(any -> setup.write(timeline.state()).equals(setup.write(setup.read(snapshot.text()))));
        } catch (GameFault | InvalidWorldException e) {
            log.debug("The journal is of no use under the new rules", e);
            return Optional.empty();
        }
    }

    private static Checkpoint newestSnapshot(Recording recording) {
        return recording.snapshots().get(recording.snapshots().size() - 1);
    }

    private static Timeline fromTheStart(GameSetup setup, Recording recording) throws InvalidWorldException {
        return recording.base().isPresent() ? fromBase(setup, recording.base().get()) : Timeline.start(setup);
    }

    private static Timeline fromBase(GameSetup setup, String base) {
        return Timeline.from(setup, Optional.of(base), List.of(), List.of(new Checkpoint(0, base)));
    }

    private static void requireCommands(Timeline timeline, List<JournalEntry> entries) throws MissingCommandException {
        Optional<String> missing = entries.stream()
                .distinct()
                .filter(JournalEntry::isCommand)
                .map(entry -> Input.of(entry.line()).name())
                .filter(name -> timeline.vocabulary().command(name).isEmpty())
                .findFirst();
        if (missing.isPresent()) {
            throw new MissingCommandException(missing.get());
        }
    }

    private static boolean replay(Timeline timeline, List<JournalEntry> tail, String cause, List<String> warnings) {
        for (int next = 0; next < tail.size(); next++) {
            try {
                timeline.replay(tail.get(next));
            } catch (GameFault fault) {
                log.warn("The replay stops short", fault);
                warnings.add(cause + " " + fault.getMessage() + " You go on from before that, without the last "
                        + commands(tail.size() - next) + ".");
                return false;
            }
        }
        return true;
    }

    /** Steps back to the last state whose view does not throw, and returns whether that is the saved one. */
    private static boolean showsView(Timeline timeline, List<String> warnings) {
        for (int dropped = 0; ; dropped++) {
            try {
                StateView.of(timeline.state());
                if (dropped > 0) {
                    warnings.add("The game fails to show the saved state. You go on from before that, without the "
                            + "last " + commands(dropped) + ".");
                }
                return dropped == 0;
            } catch (GameFault fault) {
                if (timeline.journal().isEmpty() || dropped == MOST_STEPS_BACK) {
                    throw fault;
                }
                log.warn("The saved state has no view", fault);
                timeline.abandonFrom(timeline.journal().size() - 1);
            }
        }
    }

    private static String commands(int count) {
        return count == 1 ? "command" : count + " commands";
    }
}
