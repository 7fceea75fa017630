package dev.parlour.city.internal.command;

import static dev.parlour.city.internal.command.CityCommands.parseSquare;
import static dev.parlour.city.internal.command.CityCommands.refuseSquare;

import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.PlayState.WithSniffRules;
import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Hint;
import dev.parlour.city.internal.sniff.SniffState;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands of the sniff rules: flags, clues and hints. */
final class SniffCommands {
    private static final Reply CLASSIC = Reply.refused("Today's city has the classic rules, with no clues.");

    private SniffCommands() {}

    /** Marks a box as a trap. */
    public static final class Flag extends AbstractCommand<WithSniffRules> {
        public Flag() {
            super(WithSniffRules.class, usageWithKeys());
        }

        private static Usage usageWithKeys() {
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
        public Reply run(WithSniffRules play, Input input) {
            Level level = play.level();
            Optional<Square> named = Stream.of(Direction.values())
                    .filter(direction -> direction.word().equalsIgnoreCase(input.rest()))
                    .map(play.suzie()::next)
                    .filter(square -> square.isInside(level.rows(), level.columns()))
                    .findFirst()
                    .or(() -> parseSquare(level, input));
            return play.sniff()
                    .map(sniff -> named.map(square -> toggle(play, sniff, square))
                            .orElseGet(() -> refuseSquare(level, input)))
                    .orElse(CLASSIC);
        }

        private static Reply toggle(PlayState play, SniffState sniff, Square square) {
            if (!play.isClosedBox(square)) {
                return Reply.refused("There is no closed box at " + square + " to flag.");
            }
            sniff.toggleFlag(square);
            return Reply.noted((sniff.isFlagged(square) ? "Flagged " : "Unflagged ") + square + ".");
        }
    }

    /** Highlights what a number covers. */
    public static final class ShowClue extends AbstractCommand<WithSniffRules> {
        public ShowClue() {
            super(
                    WithSniffRules.class,
                    Usage.of("clue", "Highlight the squares that a number covers. Alone, it takes each number in turn.")
                            .withAliases("c")
                            .withArguments("[ROW COLUMN]")
                            .withKey("c", "clue"));
        }

        @Override
        public Reply run(WithSniffRules play, Input input) {
            Optional<Square> named = parseSquare(play.level(), input);
            if (named.isEmpty() && !input.arguments().isEmpty()) {
                return refuseSquare(play.level(), input);
            }
            return play.sniff().map(sniff -> highlight(sniff, named)).orElse(CLASSIC);
        }

        private static Reply highlight(SniffState sniff, Optional<Square> named) {
            if (named.isPresent() && !sniff.hasNumber(named.get())) {
                return Reply.refused("There is no number at " + named.get() + ". Suzie leaves one where she eats.");
            }
            List<Square> shown = sniff.hintStage() > 0 ? List.of() : sniff.highlightedNumbers();
            List<Square> unsatisfied = sniff.numbers().stream()
                    .filter(square -> !sniff.isSatisfied(square))
                    .toList();
            Optional<Square> next = named.isPresent()
                    ? named.filter(square -> !shown.equals(List.of(square)))
                    : unsatisfied.stream()
                            .skip(shown.size() == 1 ? unsatisfied.indexOf(shown.get(0)) + 1 : 0)
                            .findFirst();
            sniff.highlight(next.stream().toList(), 0);
            return Reply.noted(next.map(square ->
                            "Traps among the marked squares around " + square + ": " + sniff.number(square) + ".")
                    .orElse("Nothing is highlighted."));
        }
    }

    /** Points to the next step, and then explains it. */
    public static final class ShowHint extends AbstractCommand<WithSniffRules> {
        public ShowHint() {
            super(
                    WithSniffRules.class,
                    Usage.of("hint", "Point to the numbers that matter. Ask again for the reasoning.")
                            .withAliases("h")
                            .withKey("h", "hint"));
        }

        @Override
        public Reply run(WithSniffRules play, Input input) {
            return play.sniff().map(sniff -> show(play, sniff)).orElse(CLASSIC);
        }

        private static Reply show(PlayState play, SniffState sniff) {
            Optional<Hint> hint = sniff.hint();
            if (hint.isEmpty()) {
                return Reply.told("The numbers prove no reachable box to be safe. This city needs a guess.");
            }
            if (!play.takeHint(hint.get().boxes())) {
                return Reply.refused(
                        "A hint costs " + play.level().rules().hintPrice + " cheese, and the store is empty.");
            }
            List<String> pages = hint.get().pages();
            // After its last page, the argument starts again.
            int stage = sniff.hintStage() >= pages.size() ? 2 : sniff.hintStage() + 1;
            sniff.highlight(hint.get().clueSquares(), stage);
            return Reply.noted(pages.get(stage - 1));
        }
    }
}
