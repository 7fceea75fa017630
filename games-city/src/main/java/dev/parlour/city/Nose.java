package dev.parlour.city;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sniff rules, on top of one day's {@link BigCity}: the numbers, and the player's flags, hints and highlights. */
final class Nose {
    private final Level level;
    private final BigCity city;
    private final BitSet traps;
    private final BitSet flags = new BitSet();

    /** 0, 1 once a hint has pointed, 2 once it has explained. */
    int hintsGiven;

    /** The numbers whose squares are highlighted. */
    List<Square> lit = List.of();

    Nose(Level level, BigCity city) {
        this.level = level;
        this.city = city;
        this.traps = level.traps();
    }

    int trapCount() {
        return traps.cardinality();
    }

    /** For the ending only: until then a view must not ask. */
    boolean isTrap(Square square) {
        return traps.get(square.index(level.columns()));
    }

    boolean isClosed(Square square) {
        return city.cell(0, square) == BigCity.BOXES;
    }

    boolean hasNumber(Square square) {
        return square.equals(Square.START) || (level.hasBox(square) && !isClosed(square) && !isTrap(square));
    }

    int number(Square square) {
        return (int) around(square).filter(this::isTrap).count();
    }

    /** Returns whether every box that a number covers is open or flagged, and the flags add up. */
    boolean isSpent(Square square) {
        List<Square> closed = around(square).filter(this::isClosed).toList();
        return closed.size() == number(square) && closed.stream().allMatch(this::isFlagged);
    }

    boolean isLit(Square square) {
        return lit.stream().anyMatch(number -> number.distance(square) <= Puzzle.REACH);
    }

    /** Returns the squares that show a number, in reading order. */
    List<Square> numbers() {
        return Stream.concat(
                        Stream.of(Square.START), squares(level.boxes()).stream().filter(this::hasNumber))
                .toList();
    }

    boolean isFlagged(Square square) {
        return square.isInside(level.rows(), level.columns())
                && flags.get(square.index(level.columns()))
                && isClosed(square);
    }

    List<Square> flags() {
        return squares(flags).stream().filter(this::isClosed).toList();
    }

    void toggleFlag(Square square) {
        flags.flip(square.index(level.columns()));
        forgetHint();
    }

    /** For whenever what the player knows has changed. */
    void forgetHint() {
        hintsGiven = 0;
        lit = List.of();
    }

    Optional<Hint> hint() {
        return Hint.find(Puzzle.of(level), box -> !isClosed(box), this::isFlagged);
    }

    /** Returns the cheese that Suzie could have been sure of, instead of the trap that she is in. */
    Optional<Hint> missedStep() {
        return Puzzle.canHold(level) ? Hint.find(Puzzle.of(level), this::hasNumber, box -> true) : Optional.empty();
    }

    private List<Square> squares(BitSet set) {
        return set.stream().mapToObj(index -> Square.at(index, level.columns())).toList();
    }

    private Stream<Square> around(Square middle) {
        List<Square> near = new ArrayList<>();
        for (int down = -Puzzle.REACH; down <= Puzzle.REACH; down++) {
            for (int right = Math.abs(down) - Puzzle.REACH; right <= Puzzle.REACH - Math.abs(down); right++) {
                near.add(new Square(middle.row() + down, middle.column() + right));
            }
        }
        return near.stream().filter(square -> square.isInside(level.rows(), level.columns()));
    }
}
