package dev.parlour.city.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Puzzle.Clue;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The boxes here stand in row 1, and the lowest bit of a set is the one in column 0. */
class HintTextTest {
    private static final Puzzle ROW = new Puzzle(
            2,
            8,
            IntStream.range(0, 8).mapToObj(column -> new Square(1, column)).toList(),
            0);

    @Test
    void twoCluesAreWeighedAgainstEachOther() {
        assertThat(explain(true, clue(0, 1, 0b011), clue(1, 1, 0b111)))
                .isEqualTo("The 1 at (0, 0) forces 1 trap into the boxes shared with the 1 at (0, 1), which needs no "
                        + "more, so (1, 2) holds cheese.");
        assertThat(explain(false, clue(0, 1, 0b011), clue(1, 2, 0b111)))
                .isEqualTo("The 2 at (0, 1) needs 2 traps, but the 1 at (0, 0) allows only 1 in the boxes that they "
                        + "share, so (1, 2) is a trap: flag it.");
    }

    @Test
    void cluesWithNoBoxInCommonAreAddedUp() {
        assertThat(explain(false, clue(0, 1, 0b00011), clue(1, 1, 0b01100), new Clue(Clue.EVERYWHERE, 9, 0b11111, 3)))
                .isEqualTo("The city's total of 9 needs 3 more traps, but the 1 at (0, 0) and the 1 at (0, 1) allow "
                        + "only 2 in the boxes that they share, so (1, 4) is a trap: flag it.");
    }

    @Test
    void overlappingCluesAreFollowedFromASuppositionToAContradiction() {
        assertThat(explain(true, clue(0, 1, 0b0011), clue(1, 1, 0b0101), clue(2, 1, 0b1110)))
                .isEqualTo("If (1, 1) were a trap, the 1 at (0, 0) would clear its other boxes, the 1 at (0, 1) would "
                        + "need its other boxes, and then the 1 at (0, 2) would get too many traps, so (1, 1) holds "
                        + "cheese.");
    }

    private static Clue clue(int column, int number, long boxes) {
        return new Clue(new Square(0, column), number, boxes, number);
    }

    private static String explain(boolean aboutCheese, Clue... clues) {
        Inference proved = Inference.of(List.of(clues));
        return new HintText(new Hint(ROW, proved.clues(), aboutCheese ? proved.cheese() : proved.traps(), aboutCheese))
                .explanation();
    }
}
