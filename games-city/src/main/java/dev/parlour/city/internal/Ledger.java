package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Rules;
import dev.parlour.city.internal.level.Square;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Counts each day's hints and rescues, and the moves of the finished days. Undo does not change these counts. */
public final class Ledger {
    /**
     * The totals of one day. Days are counted from 0.
     *
     * @param firstDay equal to {@code lastDay}, except in an older save that has one total for all its earlier days
     */
    public record Entry(int firstDay, int lastDay, int moves, int hints, int rescues) {}

    private final List<Level> days;
    private final List<Entry> earlier = new ArrayList<>();
    private final Set<Square> explained = new LinkedHashSet<>();
    private int hintsToday;
    private int rescuesToday;

    public Ledger(List<Level> days) {
        this.days = days;
    }

    /** Returns the days that are over. */
    public List<Entry> earlier() {
        return List.copyOf(earlier);
    }

    public int earlierMoves() {
        return earlier.stream().mapToInt(Entry::moves).sum();
    }

    public Entry today(int day, int moves) {
        return new Entry(day, day, moves, hintsToday, rescuesToday);
    }

    /** Adds a finished day, and resets the counts for the next one. */
    public void close(Entry day) {
        earlier.add(day);
        resume(0, 0, List.of());
    }

    /** Restores today's counts from a snapshot. */
    public void resume(int hints, int rescues, List<Square> explainedBoxes) {
        hintsToday = hints;
        rescuesToday = rescues;
        explained.clear();
        explained.addAll(explainedBoxes);
    }

    /** Returns the boxes that a hint or a rescue has revealed today. Another hint about only these is free. */
    public List<Square> explained() {
        return List.copyOf(explained);
    }

    public void addHint(Collection<Square> boxes) {
        hintsToday++;
        explained.addAll(boxes);
    }

    public void addRescue(Square trap) {
        rescuesToday++;
        explained.add(trap);
    }

    public int hints() {
        return hintsToday + earlier.stream().mapToInt(Entry::hints).sum();
    }

    public int rescues() {
        return rescuesToday + earlier.stream().mapToInt(Entry::rescues).sum();
    }

    /** Returns the cheese spent in the whole game, given the current day. */
    public int spent(int day) {
        return price(today(day, 0)) + earlier.stream().mapToInt(this::price).sum();
    }

    private int price(Entry entry) {
        Rules rules = days.get(entry.lastDay()).rules();
        return entry.hints() * rules.hintPrice + entry.rescues() * rules.rescuePrice;
    }
}
