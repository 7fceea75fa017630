package dev.parlour.city.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.city.CityState;
import dev.parlour.city.TestCities;
import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.city.internal.level.Square;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.World;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CityWorldsTest {
    private final CityWorlds.Classic classic = new CityWorlds.Classic();

    /** Walks every square that is no trap, depth first, with real moves. */
    private static void explore(PlayState play, Square here, Set<Square> seen) {
        Level level = play.level();
        for (Direction direction : Direction.values()) {
            Square next = here.next(direction);
            if (next.isInside(level.rows(), level.columns())
                    && (!level.hasBox(next) || level.boxedCheese().contains(next))
                    && seen.add(next)) {
                play.move(direction.key);
                explore(play, next, seen);
                play.move(Direction.between(next, here).orElseThrow().key);
            }
        }
    }

    private static void assertWinnable(String text) throws Exception {
        PlayState play = TestCities.play(text, "");
        assertThat(play.level().boxes().cardinality()).isEqualTo(play.level().numBoxes());
        explore(play, Square.START, new HashSet<>());
        assertThat(play.status()).as(text).isEqualTo(Status.WON);
        if (play.level().isSniff()) {
            return;
        }
        assertThat(((HasEnding) play).ending())
                .isEqualTo(Ending.of("Suzie is ready for winter!")
                        .withScore(Score.lowerIsBetter("Moves", ((CityState) play).moves())));
    }

    private static void assertCheeseIsExactly(Level level, Predicate<Square> riddle) {
        List<Square> answer = level.boxes().stream()
                .mapToObj(box -> new Square(box / level.columns(), box % level.columns()))
                .filter(riddle)
                .toList();
        assertThat(level.boxedCheese()).containsExactlyInAnyOrderElementsOf(answer);
    }

    @Test
    void classicComesFirstAndEveryWorldCanBeWon() throws Exception {
        List<World> worlds = ServiceLoader.load(World.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparingInt(world -> world.info().order()))
                .toList();
        assertThat(worlds)
                .extracting(world -> world.info().id())
                .containsExactly("classic", "first", "easy", "medium", "hard", "fiendish", "winter", "market", "docks");
        for (World world : worlds) {
            for (String day : world.text(1).split("---\n", -1)) {
                assertWinnable(day);
            }
        }
    }

    @Test
    void noSeedLetsATrapCutOffACheese() throws Exception {
        for (long seed = -2500; seed < 2500; seed++) {
            assertWinnable(classic.text(seed));
        }
    }

    @Test
    void aSeedAlwaysGivesTheSameCityAndItsNeighboursOthers() {
        assertThat(classic.text(7)).isEqualTo(classic.text(7));
        assertThat(LongStream.range(0, 100).mapToObj(classic::text)).doesNotHaveDuplicates();
    }

    @Test
    void theMarketsTrapsAreTheBoxesOnItsEdge() throws Exception {
        Level level = LevelReader.read(new CityWorlds.Market().text(0));
        assertCheeseIsExactly(
                level,
                box -> Stream.of(Direction.values())
                        .allMatch(direction -> box.next(direction).isInside(level.rows(), level.columns())));
    }

    @Test
    void theDocksCheesesAreItsLoneBoxes() throws Exception {
        Level level = LevelReader.read(new CityWorlds.Docks().text(0));
        assertCheeseIsExactly(
                level,
                box -> Stream.of(Direction.values())
                        .map(box::next)
                        .noneMatch(next -> next.isInside(level.rows(), level.columns()) && level.hasBox(next)));
    }
}
