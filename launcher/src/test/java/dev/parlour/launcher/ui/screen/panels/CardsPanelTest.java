package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Pile;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CardsPanelTest {
    /** Klondike's longest column: six cards face down under a run from the king to the ace. */
    private static PanelDriver longestColumn() {
        List<Card> column = new ArrayList<>(Collections.nCopies(6, Card.faceDown()));
        for (int rank = 13; rank > 1; rank--) {
            column.add(Card.of(rank, Card.Suit.SPADES));
        }
        column.add(Card.of(1, Card.Suit.HEARTS).withMoveTo(0, 0, "home"));
        View view = View.of(Cards.of(List.of(
                Pile.of("Home", 0, 0, List.of()), Pile.of("7", 1, 6, column).withSpread(Pile.Spread.DOWN))));
        return new PanelDriver(view, 54, 16, PanelDriver.BARE, true);
    }

    @Test
    void longestColumnShowsEveryFaceOnASmallTerminal() {
        assertThat(longestColumn().picture())
                .contains(" 6 ", "KS", "QS", "JS", "10S", "9S", "8S", "7S", "6S", "5S", "4S", "3S", "2S", "AH");
    }

    @Test
    void keysPickUpCancelAndMove() {
        PanelDriver driver = longestColumn();
        assertThat(driver.press("enter")).isEqualTo(InputResult.HANDLED);
        assertThat(driver.picture()).contains("{AH}");
        driver.press("escape");
        assertThat(driver.picture()).contains("[AH]");
        assertThat(driver.press("enter", "enter")).isEqualTo(InputResult.send("home"));
    }

    @Test
    void cardIsDraggedOrClickedToItsTarget() {
        PanelDriver driver = longestColumn();
        driver.click(46, 14, false);
        assertThat(driver.picture()).contains(">    <");
        assertThat(driver.release(4, 3)).isEqualTo(InputResult.send("home"));
        driver.click(46, 14, false);
        assertThat(driver.release(46, 14)).isEqualTo(InputResult.HANDLED);
        assertThat(driver.click(4, 3, false)).isEqualTo(InputResult.send("home"));
    }
}
