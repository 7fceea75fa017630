package dev.parlour.city.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.city.internal.level.Square;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The boxes here stand in row 1, and are given by their columns. */
class ProofWriterTest {
    private static final Puzzle ROW = new Puzzle(2, 8, List.of(), List.of(), List.of());

    @Test
    void twoCluesAreWeighedAgainstEachOther() {
        assertThat(prove(2, false, clue(0, 1, 0, 1), clue(1, 1, 0, 1, 2)))
                .containsExactly("The 1 at (0, 0) forces 1 trap into the boxes shared with the 1 at (0, 1), which "
                        + "needs no more, so (1, 2) holds cheese.");
        assertThat(prove(2, true, clue(0, 1, 0, 1), clue(1, 2, 0, 1, 2)))
                .containsExactly("The 2 at (0, 1) needs 2 traps, but the 1 at (0, 0) allows only 1 in the boxes that "
                        + "they share, so (1, 2) is a trap.");
    }

    @Test
    void cluesWithNoBoxInCommonAreAddedUp() {
        Clue total = new Clue(Clue.EVERYWHERE, 9, boxes(0, 1, 2, 3, 4), 3);

        assertThat(prove(4, true, clue(0, 1, 0, 1), clue(1, 1, 2, 3), total))
                .containsExactly("The city's total of 9 needs 3 more traps, but the 1 at (0, 0) and the 1 at (0, 1) "
                        + "allow only 2 in the boxes that they share, so (1, 4) is a trap.");
    }

    @Test
    void overlappingCluesAreFollowedFromASuppositionToAContradiction() {
        assertThat(prove(1, false, clue(0, 1, 0, 1), clue(1, 1, 0, 2), clue(2, 1, 1, 2, 3)))
                .containsExactly(
                        "Suppose (1, 1) is a trap.",
                        "Then the 1 at (0, 0) is met, so (1, 0) holds cheese.",
                        "Then the 1 at (0, 1) needs every box left, so (1, 2) is a trap.",
                        "Then the 1 at (0, 2) has too many traps.",
                        "That can't be, so (1, 1) holds cheese.");
    }

    @Test
    void whereASuppositionStallsABoxIsTakenBothWays() {
        // Without (1, 3), three boxes in a ring would each have to differ from the next.
        assertThat(prove(3, true, clue(0, 1, 0, 1), clue(1, 1, 1, 2), clue(2, 1, 0, 2, 3)))
                .containsSubsequence(
                        "Suppose (1, 3) holds cheese.",
                        "Now try a trap at (1, 0).",
                        "That fails, so try cheese at (1, 0).",
                        "That can't be, so (1, 3) is a trap.");
    }

    private static int[] boxes(int... columns) {
        return IntStream.of(columns)
                .map(column -> ROW.index(new Square(1, column)))
                .toArray();
    }

    private static Clue clue(int column, int number, int... covered) {
        return new Clue(new Square(0, column), number, boxes(covered), number);
    }

    private static List<String> prove(int column, boolean isTrap, Clue... clues) {
        return new ProofWriter(ROW).prove(List.of(clues), boxes(column)[0], isTrap);
    }
}
