package dev.parlour.city.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Solver.Grade;
import dev.parlour.core.Dice;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
    /** Matches one row of a reply on an 80-column terminal. */
    private static final Pattern ROW = Pattern.compile("\\S.{0,76}(?= |$)");

    @ParameterizedTest
    @CsvSource({"EASY, 6, 1", "MEDIUM, 8, 2", "HARD, 8, 7", "FIENDISH, 8, 1", "FIENDISH, 5, 2", "FIENDISH, 12, 3"})
    void everyHintIsTrueAndEachPageFitsThreeRows(Grade grade, int side, long seed) throws Exception {
        Level level = LevelReader.read(SniffGenerator.of(grade, side, side).generate(Dice.of(seed)));
        Set<Square> opened = new HashSet<>();
        SniffState sniff = new SniffState(level, square -> level.hasBox(square) && !opened.contains(square));

        while (opened.size() < level.cheese().size()) {
            Hint hint = sniff.hint().orElseThrow();
            List<String> pages = hint.pages();
            boolean areTraps = sniff.isTrap(hint.boxes().get(0));

            assertThat(pages).allMatch(page -> ROW.matcher(page).results().count() <= 3);
            assertThat(String.join(" ", pages).replace(" Ask again for more.", ""))
                    .contains(", so " + Phrases.verdict(hint.boxes(), areTraps) + ".");
            for (Square box : hint.boxes()) {
                assertThat(sniff.isTrap(box)).isEqualTo(areTraps);
                assertThat(sniff.isFlagged(box) || opened.contains(box)).isFalse();
                if (areTraps) {
                    sniff.toggleFlag(box);
                } else {
                    opened.add(box);
                }
            }
        }
    }

    @Test
    void aLossFirstProvesTheBoxesThatItsExplanationUses() throws Exception {
        Level level = LevelReader.read("1 8\ns . b . b . . b\n3\n2\n0 2\n0 7\nrules sniff\nnumber 0 3\n");

        assertThat(new SniffState(level, level::hasBox).explainTrap(new Square(0, 4)))
                .containsExactly(
                        "Snap! (0, 4) had to be a trap.",
                        "The 0 at (0, 0) means that no trap is near, so (0, 2) holds cheese.",
                        "The 1 at (0, 3) has just 1 box left for its trap, so (0, 4) is a trap.");
    }
}
