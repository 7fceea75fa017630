package dev.parlour.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void rollsAreThoseOfSplitMix64() {
        Dice dice = Dice.of(42);
        SplittableRandom reference = new SplittableRandom(42);

        assertThat(LongStream.generate(dice::nextLong).limit(50).toArray())
                .isEqualTo(LongStream.generate(reference::nextLong).limit(50).toArray());
    }

    @Test
    void theStateCarriesTheFuture() {
        Dice dice = Dice.of(7);
        dice.nextInt(6);

        assertThat(Dice.of(dice.state()).nextLong()).isEqualTo(dice.nextLong());
    }

    @Test
    void neighbouringSeedsStartDifferently() {
        assertThat(LongStream.range(0, 40).mapToObj(seed -> Dice.of(seed).nextInt(4)))
                .containsOnly(0, 1, 2, 3);
    }

    @Test
    void shufflingReachesEveryOrder() {
        Set<List<String>> orders = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            List<String> letters = new ArrayList<>(List.of("a", "b", "c"));
            Dice.of(seed).shuffle(letters);
            orders.add(letters);
        }

        assertThat(orders).hasSize(6);
    }
}
