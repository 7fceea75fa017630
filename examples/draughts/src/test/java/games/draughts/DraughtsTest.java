package games.draughts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Move;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DraughtsTest {
    private final GameKit kit = GameKit.find("draughts");

    @Test
    void anIllegalMoveIsRefusedWithTheLegalOnes() {
        Position position = mock(Position.class);
        when(position.moves()).thenReturn(List.of("move a3 b4"));

        assertEquals(
                Reply.refused("That is not a legal move. Choose from: move a3 b4."),
                new MovePiece().run(position, Input.of("move a3 a4")));
        verify(position, never()).play(any());
    }

    @Test
    void aManCanBeDraggedToEachLegalSquare() {
        Position start = kit.play("classic", 1, Map.of("rows", "1")).state(Position.class);
        Board board = (Board) start.view().panels().get(0);

        assertEquals(
                List.of("move c1 b2", "move c1 d2"),
                board.cell(7, 2).moves().stream().map(Move::command).toList());
    }

    @Test
    void aCaptureIsForcedOnlyIfTheOptionIsOn() {
        assertEquals(List.of("move c3 e5"), position(true, "rc3 wd4").moves());
        assertEquals(
                List.of("move c3 e5", "move c3 b4"), position(false, "rc3 wd4").moves());
    }

    @Test
    void aDoubleJumpIsTwoMovesByOnePlayerAndTakingTheLastManWins() {
        Position position = position(true, "rc3 ra1 wd4 wf6");

        move(position, "c3 e5");
        assertEquals(List.of("move e5 g7"), position.moves());
        move(position, "e5 g7");
        assertEquals(List.of(0), position.ending().winners());
    }

    @Test
    void beingCrownedEndsTheTurn() {
        Position position = position(true, "rb6 wc7 we7");

        move(position, "b6 d8");
        assertTrue(position.at(3).isKing());
        assertEquals(1, position.toMove());
    }

    @Test
    void kingsThatOnlyMoveBackAndForthDraw() {
        Position position = position(true, "ra7 wh2");
        move(position, "a7 b8", "h2 g1");
        for (int round = 0; round < 12; round++) {
            move(position, "b8 a7", "g1 h2", "a7 b8", "h2 g1");
        }
        assertEquals(Status.PLAYING, position.status());

        move(position, "b8 a7", "g1 h2");
        assertTrue(position.ending().isDraw());
    }

    @Test
    void theBotDoesNotGiveAManAway() {
        for (int seed = 0; seed < 5; seed++) {
            assertEquals("move c3 b4", kit.chooseMove("minimax", position(true, "rc3 we5"), seed));
        }
    }

    @Test
    void theGameKeepsParloursContract() {
        kit.checkConformance();
    }

    /** Each word is a man: r or w, and then its square. */
    private static Position position(boolean forcedCaptures, String men) {
        Piece[] squares = new Piece[64];
        Arrays.fill(squares, Piece.NONE);
        for (String man : men.split(" ", -1)) {
            int square = 8 * ('8' - man.charAt(2)) + (man.charAt(1) - 'a');
            squares[square] = new Piece("rw".indexOf(man.charAt(0)), square, false);
        }
        return new Position(squares, forcedCaptures);
    }

    private static void move(Position position, String... moves) {
        for (String move : moves) {
            assertEquals(Reply.changed(), new MovePiece().run(position, Input.of("move " + move)));
        }
    }
}
