package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Rules;
import dev.parlour.city.internal.level.Square;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The hints and rescues of a play, day by day, and the moves of the days that are over. Undo takes none of it back. */
public final class Ledger {
    /**
     * What a day took. Days are counted from 0.
     *
     * @param firstDay before {@code lastDay} only in a save that kept one total for all its earlier days
     */
    public record Entry(int firstDay, int lastDay, int moves, int hints, int rescues) {}

    private final List<Level> days;
    private final List<Entry> earlier = new ArrayList<>();
    private final Set<Square> told = new LinkedHashSet<>();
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

    /** Adds a day that is over, and starts the next with nothing counted. */
    public void close(Entry day) {
        earlier.add(day);
        resume(0, 0, List.of());
    }

    /** Sets today's counts, as a snapshot has them. */
    public void resume(int hints, int rescues, List<Square> toldBoxes) {
        hintsToday = hints;
        rescuesToday = rescues;
        told.clear();
        told.addAll(toldBoxes);
    }

    /** Returns the boxes that a hint or a rescue has been about today. A hint about these alone is not counted again. */
    public List<Square> told() {
        return List.copyOf(told);
    }

    public void addHint(Collection<Square> boxes) {
        hintsToday++;
        told.addAll(boxes);
    }

    public void addRescue(Square trap) {
        rescuesToday++;
        told.add(trap);
    }

    public int hints() {
        return hintsToday + earlier.stream().mapToInt(Entry::hints).sum();
    }

    public int rescues() {
        return rescuesToday + earlier.stream().mapToInt(Entry::rescues).sum();
    }

    /** Returns the cheese that has been paid, up to and including this day, which is today. */
    public int spent(int day) {
        return price(today(day, 0)) + earlier.stream().mapToInt(this::price).sum();
    }

    private int price(Entry entry) {
        Rules rules = days.get(entry.lastDay()).rules();
        return entry.hints() * rules.hintPrice + entry.rescues() * rules.rescuePrice;
    }
}
