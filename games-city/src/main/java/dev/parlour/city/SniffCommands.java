package dev.parlour.city;

import dev.parlour.city.Outing.Sniffing;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The verbs that name a square, and those of the sniff rules. */
final class SniffCommands {
    private static final Reply CLASSIC = Reply.refused("Today's city has the classic rules, with no clues.");

    private SniffCommands() {}

    /** Reads a square of the city, typed as {@code 2 3} or as it is shown, {@code (2, 3)}. */
    private static Optional<Square> square(Outing outing, Input input) {
        Input numbers = Input.of("at " + input.rest().replaceAll("[(),]", " "));
        return Optional.of(new Square(
                        numbers.integer(0).orElse(-1), numbers.integer(1).orElse(-1)))
                .filter(square -> numbers.arguments().size() == 2 && square.isInside(outing.rows(), outing.columns()));
    }

    private static Reply noSquare(Outing outing, Input input) {
        return Reply.refused("\"" + input + "\" needs a row from 0 to " + (outing.rows() - 1)
                + " and a column from 0 to " + (outing.columns() - 1) + ", as in " + input.name() + " 0 1.");
    }

    private abstract static class SniffCommand implements Command<Sniffing> {
        @Override
        public Class<Sniffing> stateType() {
            return Sniffing.class;
        }
    }

    /** Walks to a square. */
    public static final class Go implements Command<Outing> {
        @Override
        public Class<Outing> stateType() {
            return Outing.class;
        }

        @Override
        public Usage usage() {
            return Usage.of("go", "Walk to a square by a shortest way that opens no other box. A click does the same.")
                    .withArguments("ROW COLUMN");
        }

        @Override
        public Reply run(Outing outing, Input input) {
            return square(outing, input).map(square -> walk(outing, square)).orElseGet(() -> noSquare(outing, input));
        }

        private static Reply walk(Outing outing, Square goal) {
            BigCity city = outing.city();
            if (goal.equals(city.suzie(0))) {
                return Reply.refused("Suzie is at " + goal + " already.");
            }
            List<Direction> way = new Streets(
                            outing.rows(),
                            outing.columns(),
                            city.suzie(0),
                            square -> city.cell(0, square) == BigCity.BOXES)
                    .wayTo(goal);
            return way.isEmpty()
                    ? Reply.refused("Every way to " + goal + " leads through a closed box.")
                    : Walk.take(outing, way);
        }
    }

    /** Marks a box as a trap. */
    public static final class Flag extends SniffCommand {
        @Override
        public Usage usage() {
            Usage usage = Usage.of("flag", "Flag a box as a trap, or unflag it. For one beside Suzie: flag left.")
                    .withAliases("f")
                    .withArguments("ROW COLUMN");
            for (Direction direction : Direction.values()) {
                usage = usage.withKey(
                        String.valueOf(direction.key).toUpperCase(Locale.ROOT), "flag " + direction.word());
            }
            return usage;
        }

        @Override
        public Reply run(Sniffing outing, Input input) {
            Optional<Square> named = Stream.of(Direction.values())
                    .filter(direction -> direction.word().equalsIgnoreCase(input.rest()))
                    .map(outing.city().suzie(0)::next)
                    .filter(square -> square.isInside(outing.rows(), outing.columns()))
                    .findFirst()
                    .or(() -> square(outing, input));
            return outing.nose()
                    .map(nose -> named.map(square -> flag(nose, square)).orElseGet(() -> noSquare(outing, input)))
                    .orElse(CLASSIC);
        }

        private static Reply flag(Nose nose, Square square) {
            if (!nose.isClosed(square)) {
                return Reply.refused("There is no closed box at " + square + " to flag.");
            }
            nose.toggleFlag(square);
            return Reply.noted((nose.isFlagged(square) ? "Flagged " : "Unflagged ") + square + ".");
        }
    }

    /** Highlights what a number covers. */
    public static final class Cover extends SniffCommand {
        @Override
        public Usage usage() {
            return Usage.of("clue", "Highlight the squares that a number covers. Alone, it takes each number in turn.")
                    .withAliases("c")
                    .withArguments("[ROW COLUMN]")
                    .withKey("c", "clue");
        }

        @Override
        public Reply run(Sniffing outing, Input input) {
            Optional<Square> named = square(outing, input);
            if (named.isEmpty() && !input.arguments().isEmpty()) {
                return noSquare(outing, input);
            }
            return outing.nose().map(nose -> light(nose, named)).orElse(CLASSIC);
        }

        private static Reply light(Nose nose, Optional<Square> named) {
            if (named.isPresent() && !nose.hasNumber(named.get())) {
                return Reply.refused("There is no number at " + named.get() + ". Suzie leaves one where she eats.");
            }
            if (nose.hintsGiven > 0) {
                nose.forgetHint();
            }
            List<Square> live = nose.numbers().stream()
                    .filter(square -> !nose.isSpent(square))
                    .toList();
            Optional<Square> next = named.isPresent()
                    ? named.filter(square -> !nose.lit.equals(List.of(square)))
                    : live.stream()
                            .skip(nose.lit.size() == 1 ? live.indexOf(nose.lit.get(0)) + 1 : 0)
                            .findFirst();
            nose.lit = next.stream().toList();
            return Reply.noted(next.map(square ->
                            "Traps among the marked squares around " + square + ": " + nose.number(square) + ".")
                    .orElse("Nothing is highlighted."));
        }
    }

    /** Points to the next step, and then explains it. */
    public static final class Advise extends SniffCommand {
        @Override
        public Usage usage() {
            return Usage.of("hint", "Point to the numbers that matter. Ask again for the reasoning.")
                    .withAliases("h")
                    .withKey("h", "hint");
        }

        @Override
        public Reply run(Sniffing outing, Input input) {
            if (outing.nose().isPresent() && !Puzzle.canHold(outing.level())) {
                return Reply.refused("Hints are for cities of up to " + Puzzle.MOST_BOXES + " boxes.");
            }
            return outing.nose().map(Advise::advise).orElse(CLASSIC);
        }

        private static Reply advise(Nose nose) {
            Optional<Hint> found = nose.hint();
            if (found.isEmpty()) {
                return Reply.told("The numbers prove no box in reach to be safe. This city needs a guess.");
            }
            Hint hint = found.get();
            nose.lit = hint.squares();
            nose.hintsGiven = Math.min(2, nose.hintsGiven + 1);
            Lesson lesson = new Lesson(hint);
            return Reply.noted(nose.hintsGiven == 1 ? lesson.pointer() : lesson.explanation());
        }
    }
}
