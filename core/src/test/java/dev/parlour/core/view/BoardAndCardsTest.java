package dev.parlour.core.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.List;
import org.junit.jupiter.api.Test;

class BoardAndCardsTest {
    private static final Cell FLOOR = Cell.of(".", "floor");
    private static final Card QUEEN = Card.of(12, Card.Suit.SPADES);
    private static final Board BOARD = Board.of(1, 2, (row, column) -> FLOOR);

    @Test
    void aBoardsPlainFormHasOnlyTheTopGlyphs() {
        List<Cell> cells = List.of(
                Cell.of("K", "king").withCaption("").withAscii("k").selected().over(FLOOR), Cell.absent(), FLOOR);

        assertThat(Board.of(1, 3, (row, column) -> cells.get(column))
                        .withRowLabels(List.of("a"))
                        .text())
                .isEqualTo("K   .\n");
    }

    @Test
    void aBoardKeepsEachSettingThroughLaterCopies() {
        Board board = BOARD.seamless(1)
                .withColumnLabels(List.of("a", "b"))
                .withoutLegend()
                .droppingFromTop()
                .withTitle("Rack");

        assertThat(board.background()).containsExactly(1);
        assertThat(board.columnLabels()).containsExactly("a", "b");
        assertThat(List.of(board.isSeamless(), board.hasLegend(), board.isDroppingFromTop()))
                .containsExactly(true, false, true);
        assertThat(board.chequered(2, 3).isSeamless()).isFalse();
        assertThat(BOARD.background()).isEmpty();
    }

    @Test
    void aNewGroundGoesUnderAllLayersAndMovesAddUp() {
        Cell goal = Cell.of("o", "goal");
        Cell box = Cell.of("$", "box")
                .withMoveTo(0, 1, "right")
                .over(goal)
                .over(FLOOR)
                .withMoveTo(1, 0, "down");

        assertThat(box.below().map(Cell::label)).contains("goal");
        assertThat(box.below().flatMap(Cell::below)).contains(FLOOR);
        assertThat(goal.below()).isEmpty();
        assertThat(box.moves()).extracting(Move::command).containsExactly("right", "down");
        assertThat(List.of(box.caption(), box.ascii())).containsOnly("$");
    }

    @Test
    void thePlainFormOfCardsHasALineForEachPile() {
        Cards cards = Cards.of(List.of(
                Pile.of("Stock", 0, 0, List.of(QUEEN, Card.faceDown())),
                Pile.of("Waste", 0, 1, List.of()),
                Pile.of("Hand", 1, 0, List.of(Card.of(10, Card.Suit.HEARTS).selected(), Card.of("+2", "draw two")))
                        .withSpread(Pile.Spread.RIGHT)));

        assertThat(cards.text()).isEqualTo("Stock: ## (2 cards)\nWaste: empty\nHand: 10H* +2\n");
    }

    @Test
    void aStandardCardNamesItselfAndAFaceDownOneHoldsNothing() {
        assertThat(QUEEN.label()).isEqualTo("queen of spades");
        assertThat(QUEEN.id()).contains("QS");
        assertThat(Card.faceDown().isFaceUp()).isFalse();
        assertThat(Card.faceDown().id()).isEmpty();
    }

    @Test
    void impossibleValuesAreRefused() {
        Pile pile = Pile.of("Stock", 0, 0, List.of());

        assertThatIllegalArgumentException().isThrownBy(() -> Cards.of(List.of(pile, pile)));
        assertThatIllegalArgumentException().isThrownBy(() -> Pile.of("Stock", -1, 0, List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> BOARD.withColumnLabels(List.of("a")));
        assertThatIllegalArgumentException().isThrownBy(() -> FLOOR.withColor(0x1000000));
        assertThatIllegalArgumentException().isThrownBy(() -> Card.of("", "blank"));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> Card.of(14, Card.Suit.CLUBS));
    }
}
