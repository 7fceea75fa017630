package games.klondike;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Move;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KlondikeTest {
    private final GameKit kit = GameKit.find("klondike");
    /** Unshuffled, the columns show AC, 3C, 6C, 10C, 2D, 8D and 2H, and the stock starts with 3H. */
    private final Patience game = new Patience(PlayingCard.deck(), 3);

    @Test
    void nothingIsDrawnWhenNoCardIsLeft() {
        Patience empty = mock(Patience.class);
        when(empty.canDraw()).thenReturn(false);

        assertEquals(
                Reply.refused("The stock and the waste are empty. Move a card."),
                new DrawCards().run(empty, Input.of("draw")));
        verify(empty, never()).draw();
    }

    @Test
    void aCardGoesHomeOrOntoTheNextRankOfTheOtherColour() {
        assertEquals(
                List.of(
                        "move AC home 1",
                        "move AC home 2",
                        "move AC home 3",
                        "move AC home 4",
                        "move AC 5",
                        "move AC 7",
                        "move 2D 2",
                        "move 2H 2"),
                game.transfers().stream().map(Transfer::command).toList());
        assertEquals(
                List.of(
                        "move AC home 1",
                        "move AC home 2",
                        "move AC home 3",
                        "move AC home 4",
                        "move AC 5",
                        "move AC 7"),
                table(game).piles().get(6).cards().get(0).moves().stream()
                        .map(Move::command)
                        .toList());
    }

    @Test
    void anAceStaysOnTheHomeThatItIsGiven() {
        move(game, "AC home 3");

        assertEquals(
                List.of(0, 0, 1, 0),
                game.homes.stream().map(home -> home.cards.size()).toList());
    }

    @Test
    void aRunMovesWholeAndTheCardUnderItTurnsUp() {
        move(game, "ac 5");
        move(game, "2D");

        assertTrue(table(game)
                .text()
                .contains("1: empty\n2: ## 3C 2D AC\n3: ## ## 6C\n4: ## ## ## 10C\n5: ## ## ## AD\n"));
    }

    @Test
    void theStockIsDrawnInThreesAndComesRoundInTheSameOrder() {
        for (int draw = 0; draw < 8 + 1 + 1; draw++) {
            game.draw();
        }

        assertTrue(table(game).text().startsWith("Stock: ## (21 cards)\nWaste: 3H 4H 5H\n"));
        assertEquals(3, kit.play("classic", 1, Map.of("draw", "3")).state(Patience.class).drawCount);
    }

    @Test
    void anEmptyStockShowsACardThatTurnsTheWasteOver() {
        while (!game.stock.isEmpty()) {
            game.draw();
        }

        assertTrue(table(game).text().startsWith("Stock: Turn\n"));
    }

    @Test
    void theViewDoesNotDependOnHiddenCards() {
        List<PlayingCard> deck = PlayingCard.deck();
        Collections.swap(deck, 1, 51);

        assertEquals(game.view().text(), new Patience(deck, 3).view().text());
    }

    @Test
    void theGameFinishesItselfOnlyWhenEveryCardIsWithinReach() {
        Patience drawOne = new Patience(PlayingCard.deck(), 1);
        for (Patience each : List.of(game, drawOne)) {
            each.columns.forEach(column -> column.hidden.clear());
            move(each, "AC home");
        }

        assertEquals(Status.PLAYING, game.status());
        assertEquals(Status.WON, drawOne.status());
        assertEquals(
                List.of(Score.lowerIsBetter("Moves", 1), Score.lowerIsBetter("Passes", 1)),
                drawOne.ending().scores());
    }

    @Test
    void theGameKeepsParloursContract() {
        kit.checkConformance();
    }

    private static void move(Patience game, String arguments) {
        assertEquals(Reply.changed(), new MoveCard().run(game, Input.of("move " + arguments)));
    }

    private static Cards table(Patience game) {
        return (Cards) game.view().panels().get(0);
    }
}
