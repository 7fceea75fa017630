package dev.parlour.city;

import static org.assertj.core.api.Assertions.assertThat;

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
    /** Walks every square that is no trap, depth first, with real moves. */
    private static void explore(Outing outing, Square here, Set<Square> seen) {
        Level level = outing.level();
        for (Direction direction : Direction.values()) {
            Square next = here.next(direction);
            if (next.isInside(level.rows(), level.columns())
                    && (!level.hasBox(next) || level.boxedCheese().contains(next))
                    && seen.add(next)) {
                outing.move(direction.key);
                explore(outing, next, seen);
                outing.move(Direction.between(next, here).orElseThrow().key);
            }
        }
    }

    private static void assertWinnable(String text) throws Exception {
        Outing outing = CityGame.start(text, 0);
        assertThat(outing.level().boxes().cardinality())
                .isEqualTo(outing.level().numBoxes());
        explore(outing, Square.START, new HashSet<>());
        assertThat(outing.status()).as(text).isEqualTo(Status.WON);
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
                .containsExactly("classic", "easy", "medium", "hard", "winter", "market", "docks");
        for (World world : worlds) {
            for (String day : world.text(1).split("---\n", -1)) {
                assertWinnable(day);
            }
        }
    }

    @Test
    void noSeedLetsATrapCutOffACheese() throws Exception {
        for (long seed = -2500; seed < 2500; seed++) {
            assertWinnable(ClassicCity.generate(seed));
        }
    }

    @Test
    void aSeedAlwaysGivesTheSameCityAndItsNeighboursOthers() {
        assertThat(ClassicCity.generate(7)).isEqualTo(ClassicCity.generate(7));
        assertThat(LongStream.range(0, 100).mapToObj(ClassicCity::generate)).doesNotHaveDuplicates();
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
