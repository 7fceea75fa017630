package dev.parlour.core.play.internal;

import dev.parlour.core.play.internal.Turn.Outcome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Cuts a timeline into steps, and moves back and forth by them. */
final class UndoHistory {
    private final Timeline timeline;
    private final Deque<List<Entry>> undone = new ArrayDeque<>();

    UndoHistory(Timeline timeline) {
        this.timeline = timeline;
    }

    boolean canUndo() {
        return previous(timeline.journal().size()) >= 0;
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void forgetUndone() {
        undone.clear();
    }

    Turn undo() {
        if (!canUndo()) {
            return Turn.refused("There is nothing to undo.");
        }
        List<Entry> journal = timeline.journal();
        int start = previous(journal.size());
        while (isTick(start) && isTick(previous(start))) {
            start = previous(start);
        }
        List<Entry> step = List.copyOf(journal.subList(start, journal.size()));
        timeline.rewind(start);
        undone.push(step);
        return Turn.of(Outcome.SHOW, "Undid " + name(step) + ".");
    }

    Turn redo() {
        List<Entry> step = undone.peek();
        if (step == null) {
            return Turn.refused("There is nothing to redo.");
        }
        step.forEach(timeline::replay);
        undone.pop();
        return Turn.of(Outcome.SHOW, "Redid " + name(step) + ".");
    }

    /** Returns the last position before this one that is not a note, or -1. */
    private int previous(int position) {
        int at = position - 1;
        while (at >= 0 && timeline.journal().get(at).kind() == Entry.Kind.NOTE) {
            at--;
        }
        return at;
    }

    private boolean isTick(int position) {
        return position >= 0 && timeline.journal().get(position).kind() == Entry.Kind.TICK;
    }

    private static String name(List<Entry> step) {
        long ticks =
                step.stream().filter(entry -> entry.kind() == Entry.Kind.TICK).count();
        String first = Mistakes.quote(step.get(0).line());
        return ticks > 1 ? first + " and the " + (ticks == 2 ? "one" : Long.toString(ticks - 1)) + " after it" : first;
    }
}
