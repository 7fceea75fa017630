package dev.parlour.launcher.ui.web;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.Table;
import dev.parlour.launcher.system.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The plays that are open, each used by one request at a time. Closing one loses nothing, since a request for a play
 * that is not open resumes it from its journal.
 */
final class Plays {
    private static final int MOST_OPEN = 16;

    private final GameSessions host;
    private final Saves saves;
    private final Object resuming = new Object();

    /** The least recently used first. */
    private final List<Slot> slots = new ArrayList<>();

    private static final class Slot {
        final ReentrantLock turn = new ReentrantLock(true);
        final OpenPlay play;
        volatile String id;
        boolean isClosed;
        private @Nullable Thread worker;

        Slot(OpenPlay play) {
            this.play = play;
            this.id = play.id();
        }

        /** Under one monitor with {@link #cancel}, so that no interrupt is left on a thread that has moved on. */
        synchronized void workOn(@Nullable Thread thread) {
            worker = thread;
            Thread.interrupted();
        }

        synchronized void cancel() {
            if (worker != null) {
                worker.interrupt();
            }
        }
    }

    Plays(GameSessions host, Saves saves) {
        this.host = host;
        this.saves = saves;
    }

    /** Takes a table over, and returns its first frame. */
    Fields open(Table table) throws Failure {
        return use(add(table).id, OpenPlay::whole);
    }

    /** Works on the play or save of this name. */
    Fields use(String id, Function<OpenPlay, Fields> work) throws Failure {
        while (true) {
            Slot slot = slot(id);
            slot.turn.lock();
            try {
                if (!slot.isClosed) {
                    return work(slot, work);
                }
            } finally {
                slot.turn.unlock();
            }
        }
    }

    /** Interrupts whatever a play is busy with. */
    void cancel(String id) {
        find(id).ifPresent(Slot::cancel);
    }

    /** Closes a play, unless it is busy. */
    void leave(String id) {
        find(id).ifPresent(this::close);
    }

    void leaveAll() {
        all().forEach(this::close);
    }

    private Fields work(Slot slot, Function<OpenPlay, Fields> work) throws Failure {
        slot.workOn(Thread.currentThread());
        try {
            return work.apply(slot.play);
        } catch (CancellationException e) {
            throw new Failure(Turn.CANCELLED.texts().get(0));
        } catch (GameFault fault) {
            close(slot);
            throw host.failure(slot.play.game(), fault);
        } finally {
            slot.workOn(null);
            slot.id = slot.play.id();
        }
    }

    private Slot slot(String id) throws Failure {
        Optional<Slot> open = find(id);
        if (open.isPresent()) {
            return open.get();
        }
        // Two tabs that reload together must share one table, and not each resume a copy.
        synchronized (resuming) {
            open = find(id);
            return open.isPresent() ? open.get() : add(host.resume(saves.find(id)));
        }
    }

    private Slot add(Table table) {
        Slot slot = new Slot(new OpenPlay(table));
        synchronized (slots) {
            slots.add(slot);
        }
        List<Slot> all = all();
        all.subList(0, Math.max(0, all.size() - MOST_OPEN)).forEach(this::close);
        return slot;
    }

    private Optional<Slot> find(String id) {
        synchronized (slots) {
            Optional<Slot> found =
                    slots.stream().filter(slot -> slot.id.equals(id)).findFirst();
            found.filter(slots::remove).ifPresent(slots::add);
            return found;
        }
    }

    private List<Slot> all() {
        synchronized (slots) {
            return List.copyOf(slots);
        }
    }

    private void close(Slot slot) {
        if (slot.turn.tryLock()) {
            try {
                slot.isClosed = true;
                slot.play.close();
            } finally {
                synchronized (slots) {
                    slots.remove(slot);
                }
                slot.turn.unlock();
            }
        }
    }
}
