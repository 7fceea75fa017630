package dev.parlour.core.internal.history;

import dev.parlour.core.HasEnding;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.dispatch.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A journal and the state that it produces. The journal is authoritative: if the state may be inconsistent, it is
 * discarded and rebuilt by the same code that undo and loading use.
 */
public final class Timeline {
    private static final Logger log = LoggerFactory.getLogger(Timeline.class);
    private static final long SLOW_START_NANOS = 1_000_000_000;

    private final GameSetup setup;
    private final Vocabulary vocabulary;
    private final List<JournalEntry> journal = new ArrayList<>();
    private final Checkpoints checkpoints = new Checkpoints();
    private Optional<String> base = Optional.empty();
    private boolean takesSnapshots;

    /** Null while a command runs, so that a command that throws never leaves a half-modified state in use. */
    private @Nullable State state;

    private Timeline(GameSetup setup, State first) {
        this.setup = setup;
        this.vocabulary = new Vocabulary(setup.entry(), first);
        this.takesSnapshots = setup.offersSnapshots();
        this.state = first;
    }

    /** Starts a new play. A world that is slow to start gets a checkpoint at once, so that undo need not start it again. */
    public static Timeline start(GameSetup setup) throws InvalidWorldException {
        long began = System.nanoTime();
        Timeline timeline = new Timeline(setup, setup.start());
        if (System.nanoTime() - began > SLOW_START_NANOS) {
            timeline.snapshot(timeline.state(), 0);
        }
        return timeline;
    }

    /**
     * Resumes from the last of the given checkpoints, with the entries that led to it and the base snapshot, if any.
     * The earlier checkpoints are kept so that undo stays fast.
     */
    public static Timeline from(
            GameSetup setup, Optional<String> base, List<JournalEntry> before, List<Checkpoint> checkpoints) {
        long began = System.nanoTime();
        Timeline timeline = new Timeline(
                setup, setup.read(checkpoints.get(checkpoints.size() - 1).text()));
        long readNanos = System.nanoTime() - began;
        timeline.base = base;
        timeline.journal.addAll(before);
        base.ifPresent(text -> timeline.checkpoints.add(new Checkpoint(0, text), readNanos, timeline::startsStep));
        checkpoints.forEach(checkpoint -> timeline.checkpoints.add(checkpoint, readNanos, timeline::startsStep));
        return timeline;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    public Optional<String> base() {
        return base;
    }

    public boolean takesSnapshots() {
        return takesSnapshots;
    }

    public List<JournalEntry> journal() {
        return Collections.unmodifiableList(journal);
    }

    public State state() {
        while (state == null) {
            try {
                state = rebuilt(journal.size());
            } catch (CancellationException e) {
                log.debug("There is no earlier state to cancel back to, so the rebuild starts again");
            }
        }
        return state;
    }

    /** Runs a new line, and journals it if it is accepted: as a note, or else as this kind. */
    public Reply run(FoundCommand command, Input input, JournalEntry.Kind kind) {
        State current = state();
        if (checkpoints.isDueBeforeStep() && startsStep(kind, journal.size())) {
            snapshot(current, journal.size());
        }
        long began = System.nanoTime();
        state = null;
        Reply reply = command.run(current, input);
        state = current;
        if (reply.kind() == Reply.Kind.NOTED) {
            append(new JournalEntry(JournalEntry.Kind.NOTE, input.toString()), began);
        } else if (reply.kind() == Reply.Kind.CHANGED) {
            append(new JournalEntry(kind, input.toString()), began);
        }
        return reply;
    }

    /** Runs an entry that was accepted before, or throws {@link GameFault} if it is not accepted now. */
    public void replay(JournalEntry entry) {
        State current = state();
        long began = System.nanoTime();
        state = null;
        state = after(current, entry);
        append(entry, began);
    }

    /** Drops the entries from a position on. If that fails or is cancelled, nothing has changed. */
    void rewind(int position) {
        state = rebuilt(position);
        cut(position);
    }

    /** Drops the entries from a position on, and discards the state, which may be inconsistent. */
    public void abandonFrom(int position) {
        if (position < journal.size()) {
            state = null;
            cut(position);
        }
    }

    /** Returns the snapshots, oldest first and ending with one of the present state; none if the game offers none. */
    public List<Checkpoint> checkpoints() {
        if (checkpoints.atOrBefore(journal.size()).map(Checkpoint::position).orElse(0) < journal.size()) {
            snapshot(state(), journal.size());
        }
        return checkpoints.all();
    }

    /** Returns whether the entry at a position begins an undo step. A run of ticks is one step, and a note is none. */
    boolean startsStep(int position) {
        return startsStep(journal.get(position).kind(), position);
    }

    private boolean startsStep(JournalEntry.Kind kind, int position) {
        return switch (kind) {
            case MOVE, RESTART -> true;
            case NOTE, COMPUTER -> false;
            case TICK -> !followsTick(position);
        };
    }

    /** Returns whether the last entry before a position, notes aside, is a tick. */
    public boolean followsTick(int position) {
        int before = position - 1;
        while (before >= 0 && journal.get(before).kind() == JournalEntry.Kind.NOTE) {
            before--;
        }
        return before >= 0 && journal.get(before).kind() == JournalEntry.Kind.TICK;
    }

    private void cut(int position) {
        journal.subList(position, journal.size()).clear();
        checkpoints.dropAfter(position);
    }

    private void append(JournalEntry entry, long began) {
        // A clock sends one line for hours, and sharing its entry keeps that to four bytes a tick.
        JournalEntry last = journal.isEmpty() ? entry : journal.get(journal.size() - 1);
        journal.add(last.equals(entry) ? last : entry);
        if (checkpoints.isDueAfter(System.nanoTime() - began)) {
            snapshot(state(), journal.size());
        }
    }

    private State rebuilt(int position) {
        Optional<Checkpoint> nearest = checkpoints.atOrBefore(position);
        int from = nearest.map(Checkpoint::position).orElse(0);
        int restart = journal.subList(from, position).lastIndexOf(JournalEntry.RESTART);
        State built =
                nearest.isPresent() && restart < 0 ? setup.read(nearest.get().text()) : first();
        checkpoints.resetCost();
        for (int next = from + restart + 1; next < position; next++) {
            long began = System.nanoTime();
            built = after(built, journal.get(next));
            if (checkpoints.isDueAfter(System.nanoTime() - began)) {
                snapshot(built, next + 1);
            }
        }
        return built;
    }

    private State after(State before, JournalEntry entry) {
        if (!entry.isCommand()) {
            return first();
        }
        Input input = Input.of(entry.line());
        FoundCommand command =
                vocabulary.command(input.name()).orElseThrow(() -> diverged(entry, "is not a command in this game."));
        if (!takesCommand(before, command, input)) {
            throw diverged(entry, "comes after the end of the game.");
        }
        Reply reply = command.run(before, input);
        if (reply.kind() == Reply.Kind.REFUSED || reply.kind() == Reply.Kind.TOLD) {
            throw diverged(entry, "is not accepted. " + String.join(" ", reply.messages()));
        }
        return before;
    }

    /**
     * Returns whether a state accepts a command: any while it is in progress, and afterwards only a read-only command
     * or the ending's continuation.
     */
    public static boolean takesCommand(State state, FoundCommand command, Input input) {
        return command.usage().isReadOnly()
                || Guard.call(state, "status()", state::status) == Status.PLAYING
                || (state instanceof HasEnding game
                        && Guard.call(game, "ending()", game::ending)
                                .continuation()
                                .filter(choice -> Input.of(choice.command()).equals(input))
                                .isPresent());
    }

    private static GameFault diverged(JournalEntry entry, String how) {
        return new GameFault(("On replay, " + Suggestions.quote(entry.line()) + " " + how).strip(), null);
    }

    private State first() {
        try {
            return setup.start();
        } catch (InvalidWorldException e) {
            throw new GameFault("The world no longer starts: " + e.getMessage(), e);
        }
    }

    private void snapshot(State of, int position) {
        if (!takesSnapshots) {
            return;
        }
        long began = System.nanoTime();
        try {
            checkpoints.add(new Checkpoint(position, setup.write(of)), System.nanoTime() - began, this::startsStep);
        } catch (GameFault fault) {
            // Replay does the same job more slowly, so the player need not hear of it.
            log.warn("No more snapshots are taken of this play", fault);
            takesSnapshots = false;
        }
    }
}
