package dev.parlour.core.internal.history;

import dev.parlour.core.internal.dispatch.Suggestions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Divides a timeline into steps, and implements undo and redo. */
public final class UndoHistory {
    private final Timeline timeline;
    private final Deque<List<JournalEntry>> undone = new ArrayDeque<>();

    public UndoHistory(Timeline timeline) {
        this.timeline = timeline;
    }

    public boolean canUndo() {
        return IntStream.range(0, timeline.journal().size()).anyMatch(timeline::startsStep);
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    public void forgetUndone() {
        undone.clear();
    }

    /** Takes back the last step, of which there must be one, and returns its description. */
    public String undo() {
        List<JournalEntry> journal = timeline.journal();
        int start = journal.size() - 1;
        while (!timeline.startsStep(start)) {
            start--;
        }
        List<JournalEntry> step = List.copyOf(journal.subList(start, journal.size()));
        timeline.rewind(start);
        undone.push(step);
        return name(step);
    }

    /** Plays the last undone step again, of which there must be one, and returns its description. */
    public String redo() {
        List<JournalEntry> step = undone.element();
        step.forEach(timeline::replay);
        undone.pop();
        return name(step);
    }

    private static String name(List<JournalEntry> step) {
        long ticks = step.stream()
                .filter(entry -> entry.kind() == JournalEntry.Kind.TICK)
                .count();
        return ticks > 1
                ? ticks + " steps of the clock"
                : Suggestions.quote(step.get(0).line());
    }
}
