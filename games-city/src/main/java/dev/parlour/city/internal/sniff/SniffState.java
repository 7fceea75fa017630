package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The state that the sniff rules add to one day's city: the numbers, and the player's flags, hints and highlights. */
public final class SniffState {
    private final Level level;
    private final Predicate<Square> isClosed;
    private final BitSet traps;
    private final Set<Square> givenNumbers;
    private final BitSet flags = new BitSet();
    private int hintStage;
    private List<Square> highlightedNumbers = List.of();

    /** Starts a day, given a live view of which squares are closed boxes. */
    public SniffState(Level level, Predicate<Square> isClosed) {
        this.level = level;
        this.isClosed = isClosed;
        this.traps = level.traps();
        this.givenNumbers = new LinkedHashSet<>(level.givenNumbers());
    }

    public int trapCount() {
        return traps.cardinality();
    }

    /** Returns whether a square holds a trap. A view must not call this before the game is over. */
    public boolean isTrap(Square square) {
        return traps.get(square.index(level.columns()));
    }

    private boolean isClosed(Square square) {
        return isClosed.test(square);
    }

    public boolean hasNumber(Square square) {
        return square.equals(Square.START)
                || givenNumbers.contains(square)
                || (level.hasBox(square) && !isClosed(square) && !isTrap(square));
    }

    public int number(Square square) {
        return (int) around(square).filter(this::isTrap).count();
    }

    /** Returns whether every box that a number covers is open or flagged, and the flags add up. */
    public boolean isSatisfied(Square square) {
        List<Square> closed = around(square).filter(this::isClosed).toList();
        return closed.size() == number(square) && closed.stream().allMatch(this::isFlagged);
    }

    public boolean isHighlighted(Square square) {
        return highlightedNumbers.stream().anyMatch(number -> number.distance(square) <= Puzzle.CLUE_RADIUS);
    }

    /** Returns the squares that show a number, in reading order. */
    public List<Square> numbers() {
        return Stream.concat(
                        Stream.concat(Stream.of(Square.START), level.givenNumbers().stream()),
                        level.squares(level.boxes()).stream().filter(this::hasNumber))
                .sorted(Comparator.comparingInt(square -> square.index(level.columns())))
                .toList();
    }

    public boolean isFlagged(Square square) {
        return square.isInside(level.rows(), level.columns())
                && flags.get(square.index(level.columns()))
                && isClosed(square);
    }

    public List<Square> flags() {
        return level.squares(flags).stream().filter(this::isClosed).toList();
    }

    public void toggleFlag(Square square) {
        flags.flip(square.index(level.columns()));
        clearHighlight();
    }

    /** Returns the page of the hint that was shown last, counted from 1, or 0 if no hint is showing. */
    public int hintStage() {
        return hintStage;
    }

    /** Returns the numbers whose squares are highlighted. */
    public List<Square> highlightedNumbers() {
        return highlightedNumbers;
    }

    public void highlight(List<Square> numbers, int hintStage) {
        this.highlightedNumbers = numbers;
        this.hintStage = hintStage;
    }

    /** Clears the highlight and the hint. Call it whenever the player's knowledge changes. */
    public void clearHighlight() {
        highlight(List.of(), 0);
    }

    public Optional<Hint> hint() {
        return Hint.find(reasoning());
    }

    /** Returns why the box that Suzie opened had to be a trap, or that it could not be known yet, and what could. */
    public List<String> explainTrap(Square box) {
        Reasoning reasoning = reasoning();
        List<Deduction> steps = reasoning.stepsTo(box);
        String verdict = "Snap! " + box + " had to be a trap.";
        if (steps.isEmpty()) {
            verdict = "Snap! " + box + " hid a trap, which "
                    + (reasoning.isAmbiguous(box) ? "could not be known yet." : "was too hard to work out.");
            steps = reasoning().stepsToSafety();
            verdict += steps.isEmpty()
                    ? " No reachable box was proved safe."
                    : " But " + steps.get(steps.size() - 1).boxes().get(0) + " was safe.";
        }
        return Stream.concat(Stream.of(verdict), steps.stream().map(step -> String.join(" ", step.sentences())))
                .toList();
    }

    private Reasoning reasoning() {
        return new Reasoning(Puzzle.of(level), box -> !isClosed(box), this::isFlagged);
    }

    private Stream<Square> around(Square middle) {
        List<Square> near = new ArrayList<>();
        for (int down = -Puzzle.CLUE_RADIUS; down <= Puzzle.CLUE_RADIUS; down++) {
            for (int right = Math.abs(down) - Puzzle.CLUE_RADIUS;
                    right <= Puzzle.CLUE_RADIUS - Math.abs(down);
                    right++) {
                near.add(new Square(middle.row() + down, middle.column() + right));
            }
        }
        return near.stream().filter(square -> square.isInside(level.rows(), level.columns()));
    }
}
