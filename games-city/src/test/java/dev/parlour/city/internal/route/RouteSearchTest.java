package dev.parlour.city.internal.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.city.internal.level.Square;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteSearchTest {
    private final GameKit kit = GameKit.find("city");

    /** Tries every layout of a small city, and every walk. It shares no reasoning with the game. */
    private static final class BruteForce {
        private record Walk(Square suzie, int opened) {}

        private final Level level;
        private final List<Square> boxes;
        private final int traps;
        private final Map<Integer, Integer> mayBeTraps = new HashMap<>();

        BruteForce(Level level) {
            this.level = level;
            boxes = level.squares(level.boxes());
            traps = setOf(box -> !level.boxedCheese().contains(box));
        }

        int setOf(Predicate<Square> wanted) {
            return boxes.stream()
                    .filter(wanted)
                    .mapToInt(box -> 1 << boxes.indexOf(box))
                    .sum();
        }

        boolean isSafe(Square box, int opened) {
            return (mayBeTraps.computeIfAbsent(opened, this::trapsOfAllLayouts) & setOf(box::equals)) == 0;
        }

        private int trapsOfAllLayouts(int opened) {
            List<Square> numbers = new ArrayList<>(List.of(Square.START));
            boxes.stream().filter(box -> (opened & setOf(box::equals)) != 0).forEach(numbers::add);
            List<Integer> covers = numbers.stream()
                    .map(number -> setOf(box -> box.distance(number) <= 2))
                    .toList();
            return IntStream.range(0, 1 << boxes.size())
                    .filter(layout -> (layout & opened) == 0 && Integer.bitCount(layout) == Integer.bitCount(traps))
                    .filter(layout -> covers.stream()
                            .allMatch(cover -> Integer.bitCount(cover & layout) == Integer.bitCount(cover & traps)))
                    .reduce(0, (one, other) -> one | other);
        }

        int fewestMoves() {
            int cheese = setOf(level.boxedCheese()::contains);
            Set<Walk> walks = Set.of(new Walk(Square.START, 0));
            int moves = 0;
            for (; walks.stream().noneMatch(walk -> walk.opened() == cheese); moves++) {
                Set<Walk> longer = new HashSet<>();
                for (Walk walk : walks) {
                    for (Direction direction : Direction.values()) {
                        Square next = walk.suzie().next(direction);
                        if (next.isInside(level.rows(), level.columns()) && isSafe(next, walk.opened())) {
                            longer.add(new Walk(next, walk.opened() | setOf(next::equals)));
                        }
                    }
                }
                walks = longer;
            }
            return moves;
        }
    }

    private static Level level(Play play) {
        return play.state(PlayState.class).level();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void aRouteCalledTheFewestIsTheFewestAndOpensOnlyWhatIsProved(long seed) {
        Level level = level(kit.play("easy", seed));
        BruteForce judge = new BruteForce(level);

        Route route = RouteSearch.find(level).orElseThrow();

        assertThat(route.isFewest()).isTrue();
        assertThat(route.moves()).isEqualTo(judge.fewestMoves());
        for (int step = 0; step < route.boxes().size(); step++) {
            int opened = judge.setOf(route.boxes().subList(0, step)::contains);
            assertThat(judge.isSafe(route.boxes().get(step), opened)).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"first, 0", "easy, 1", "medium, 2", "hard, 7", "winter, 5"})
    void walkingTheRoutesWinsAtPar(String world, long seed) {
        Play play = kit.play(world, seed);
        for (int day = 0; day < play.state(PlayState.class).days(); day++) {
            RouteSearch.find(level(play)).orElseThrow().boxes().forEach(box -> play.send("go " + box.asArguments()));
        }

        assertThat(play.status()).isEqualTo(Status.WON);
        assertThat(play.state(PlayState.class).rescues()).isZero();
        assertThat(play.state(HasEnding.class).ending().scores())
                .contains(Score.lowerIsBetter("Over par", 0), Score.lowerIsBetter("Hints", 0));
    }

    @Test
    void aLargeCitysParIsWalkableButIsNotCalledTheFewest() {
        List<Square> boxes = Square.allButStart(16, 16).stream()
                .filter(box -> (box.row() * 7 + box.column() * box.column()) % 5 == 0)
                .toList();
        Play play = kit.playText(Level.format(16, 16, boxes, boxes) + "rules sniff\n", 0);
        Route route = RouteSearch.find(level(play)).orElseThrow();

        route.boxes().forEach(box -> play.send("go " + box.asArguments()));

        assertThat(play.state(HasEnding.class).ending().headline())
                .isEqualTo("Won in " + route.moves() + " moves. Par is " + route.moves() + ".");
    }

    @Test
    void theEndingScoresMovesAgainstParAndCountsHints() {
        Play play = kit.playText("2 3\ns . b\n. . .\n1\n1\n0 2\nrules sniff\n", 0);

        play.transcript("hint", "s", "d", "d", "w");

        assertThat(play.state(HasEnding.class).ending())
                .isEqualTo(Ending.of("Won in 4 moves. Par is 2, the fewest without a guess.")
                        .withScore(Score.lowerIsBetter("Over par", 2))
                        .withScore(Score.lowerIsBetter("Moves", 4))
                        .withScore(Score.lowerIsBetter("Hints", 1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 2\ns b\nb .\n2\n1\n0 1\nrules sniff\n", "1 2\ns b\n1\n1\n0 1\n"})
    void aCityThatNeedsAGuessOrHasNoCluesHasNoPar(String text) throws Exception {
        assertThat(RouteSearch.find(LevelReader.read(text))).isEmpty();
    }
}
