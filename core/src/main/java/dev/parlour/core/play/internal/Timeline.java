package dev.parlour.core.play.internal;

import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A journal and the state that it leads to. The journal is the truth: whenever the state is in doubt it is thrown away
 * and rebuilt, by the one path that undo and loading take too.
 */
final class Timeline {
    private static final Logger log = LoggerFactory.getLogger(Timeline.class);

    private final Opening opening;
    private final Vocabulary vocabulary;
    private final List<Entry> journal = new ArrayList<>();
    private final Checkpoints checkpoints = new Checkpoints();
    private Optional<String> base = Optional.empty();
    private boolean takesSnapshots;

    /** Null while a command runs, so that one that never comes back properly leaves nothing half done. */
    private @Nullable State state;

    Timeline(Opening opening, State first) {
        this.opening = opening;
        this.vocabulary = new Vocabulary(opening.listing(), first);
        this.takesSnapshots = opening.offersSnapshots();
        this.state = first;
    }

    /** Goes on from a checkpoint, given the entries that led to it, and the base that they started from, if any. */
    static Timeline from(Opening opening, Optional<String> base, List<Entry> before, Checkpoint checkpoint) {
        long began = System.nanoTime();
        Timeline timeline = new Timeline(opening, opening.read(checkpoint.text()));
        timeline.base = base;
        base.ifPresent(text -> timeline.checkpoints.add(new Checkpoint(0, text), 0));
        timeline.journal.addAll(before);
        timeline.checkpoints.add(checkpoint, System.nanoTime() - began);
        return timeline;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    Optional<String> base() {
        return base;
    }

    boolean takesSnapshots() {
        return takesSnapshots;
    }

    List<Entry> journal() {
        return Collections.unmodifiableList(journal);
    }

    State state() {
        while (state == null) {
            try {
                state = rebuilt(journal.size());
            } catch (CancellationException e) {
                log.debug("There is no earlier state to cancel back to, so the rebuild starts again");
            }
        }
        return state;
    }

    /** Runs a new line, and journals it if it is accepted. */
    Reply run(FoundCommand command, Input input, boolean isTick) {
        State current = state();
        long began = System.nanoTime();
        state = null;
        Reply reply = command.run(current, input);
        state = current;
        if (reply.kind() == Reply.Kind.NOTED) {
            append(new Entry(Entry.Kind.NOTE, input.toString()), began);
        } else if (reply.kind() == Reply.Kind.CHANGED) {
            append(new Entry(isTick ? Entry.Kind.TICK : Entry.Kind.MOVE, input.toString()), began);
        }
        return reply;
    }

    /** Runs an entry that was accepted before, or throws {@link GameFault} if it is not accepted now. */
    void replay(Entry entry) {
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

    /** Drops the entries from a position on, and with them a state that can't be trusted. */
    void abandonFrom(int position) {
        if (position < journal.size()) {
            state = null;
            cut(position);
        }
    }

    /** Returns a snapshot of the present state, if the game offers them. */
    Optional<Checkpoint> checkpoint() {
        if (latestCheckpoint().map(Checkpoint::position).orElse(-1) < journal.size()) {
            snapshot(state(), journal.size());
        }
        return latestCheckpoint().filter(latest -> latest.position() == journal.size());
    }

    private Optional<Checkpoint> latestCheckpoint() {
        return checkpoints.atOrBefore(journal.size());
    }

    private void cut(int position) {
        journal.subList(position, journal.size()).clear();
        checkpoints.dropAfter(position);
    }

    private void append(Entry entry, long began) {
        // A clock sends one line for hours, and sharing its entry keeps that to four bytes a tick.
        Entry last = journal.isEmpty() ? entry : journal.get(journal.size() - 1);
        journal.add(last.equals(entry) ? last : entry);
        if (checkpoints.isDueAfter(System.nanoTime() - began)) {
            snapshot(state(), journal.size());
        }
    }

    private State rebuilt(int position) {
        Optional<Checkpoint> nearest = checkpoints.atOrBefore(position);
        int from = nearest.map(Checkpoint::position).orElse(0);
        int restart = journal.subList(from, position).lastIndexOf(Entry.RESTART);
        State built =
                nearest.isPresent() && restart < 0 ? opening.read(nearest.get().text()) : first();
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

    private State after(State before, Entry entry) {
        if (!entry.isCommand()) {
            return first();
        }
        Input input = Input.of(entry.line());
        FoundCommand command =
                vocabulary.command(input.name()).orElseThrow(() -> diverged(entry, "is no command of this game."));
        if (Guard.call(before, "status()", before::status) != Status.PLAYING) {
            throw diverged(entry, "comes after the end of the game.");
        }
        Reply reply = command.run(before, input);
        if (reply.kind() == Reply.Kind.REFUSED || reply.kind() == Reply.Kind.TOLD) {
            throw diverged(entry, "is not accepted. " + String.join(" ", reply.messages()));
        }
        return before;
    }

    private static GameFault diverged(Entry entry, String how) {
        return new GameFault(("On replay, " + Mistakes.quote(entry.line()) + " " + how).strip(), null);
    }

    private State first() {
        try {
            return opening.start();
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
            checkpoints.add(new Checkpoint(position, opening.write(of)), System.nanoTime() - began);
        } catch (GameFault fault) {
            // Replay does the same job more slowly, so the player need not hear of it.
            log.warn("No more snapshots are taken of this play", fault);
            takesSnapshots = false;
        }
    }
}
