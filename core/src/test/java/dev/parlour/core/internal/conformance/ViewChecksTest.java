package dev.parlour.core.internal.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Choice;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Pile;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ViewChecksTest {
    private static final Cell PIECE = Cell.of("x", "piece");
    private static final Card ACE = Card.of(1, Card.Suit.SPADES);

    private record Showing(Panel panel) implements State {
        @Override
        public Status status() {
            return Status.PLAYING;
        }

        @Override
        public List<Choice> choices() {
            return List.of();
        }

        @Override
        public View view() {
            return View.of(panel);
        }
    }

    private static final class Slide extends AbstractCommand<Showing> {
        Slide() {
            super(Showing.class, Usage.of("slide", "Slide").withArguments("WAY"));
        }

        @Override
        public Reply run(Showing state, Input input) {
            return input.rest().equals("right") ? Reply.changed() : Reply.refused("Not that way.");
        }
    }

    @Test
    void aMoveNeedsATargetInItsPanel() throws Exception {
        check(row(PIECE.withMoveTo(0, 1, "slide right"), PIECE));
        check(pile(ACE.withMoveTo(0, 0, "slide right")));

        assertThatThrownBy(() -> check(row(PIECE.withMoveTo(0, 2, "slide right"), PIECE)))
                .hasMessageContaining("leads to no cell");
        assertThatThrownBy(() -> check(row(PIECE.withMoveTo(0, 1, "slide right"), Cell.absent())))
                .hasMessageContaining("leads to no cell");
        assertThatThrownBy(() -> check(pile(ACE.withMoveTo(1, 0, "slide right"))))
                .hasMessageContaining("leads to no pile");
    }

    @Test
    void aMoveMustBeKnownAndAccepted() {
        assertThatThrownBy(() -> check(row(PIECE.withMoveTo(0, 1, "slide left"), PIECE)))
                .hasMessageContaining("Not that way.")
                .hasMessageEndingWith("slide left");
        assertThatThrownBy(() -> check(pile(ACE.withMoveTo(0, 0, "hop")))).hasMessageContaining("no command is named");
    }

    @Test
    void idsAreUniqueThroughAllLayers() {
        assertThatThrownBy(() -> check(row(PIECE.withId("a"), PIECE.over(PIECE.withId("a")))))
                .hasMessageContaining("the id \"a\"");
        assertThatThrownBy(() -> check(pile(ACE, ACE))).hasMessageContaining("the id \"AS\"");
    }

    @Test
    void aSecretInAnyPartOfAPanelChangesTheDump() {
        Card back = Card.faceDown();
        Stream<Panel> panels = Stream.of(
                row(PIECE),
                row(PIECE.withId("a")),
                row(PIECE.withColor(1)),
                row(PIECE.withColor(1, Cell.Shape.DISC)),
                row(PIECE.withCaption("a")),
                row(PIECE.withAscii("a")),
                row(PIECE.selected()),
                row(PIECE.over(PIECE)),
                row(PIECE.over(PIECE.withPicture("a"))),
                row(PIECE.withMoveTo(0, 0, "a")),
                row(PIECE).seamless(1),
                row(PIECE).withRowLabels(List.of("a")),
                row(PIECE).withColumnLabels(List.of("a")),
                row(PIECE).withoutLegend(),
                pile(back, back),
                pile(ACE, back),
                pile(back.withId("a"), back),
                pile(back.withColor(1), back),
                pile(back.withPicture("a"), back),
                pile(back.withClick("a"), back),
                pile(back.selected(), back),
                pile(back.withMoveTo(0, 0, "a"), back));

        assertThat(panels.map(panel -> StateDump.of(new Showing(panel)).text())).doesNotHaveDuplicates();
    }

    private static Board row(Cell... cells) {
        return Board.of(1, cells.length, (row, column) -> cells[column]);
    }

    private static Cards pile(Card... cards) {
        return Cards.of(List.of(Pile.of("Stock", 0, 0, List.of(cards))));
    }

    private static void check(Panel panel) throws Exception {
        Game<Showing> game = mock();
        when(game.info()).thenReturn(GameInfo.of("show", "Show", ""));
        when(game.start(anyString(), anyLong())).thenReturn(new Showing(panel));
        when(game.rewrite(any(), anyString())).thenCallRealMethod();
        GameKit.of(game).withCommands(new Slide()).checkConformance();
    }
}
