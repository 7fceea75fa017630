package games.mygame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import org.junit.jupiter.api.Test;

class LamplighterTest {
    @Test
    void aClosedWayIsRefusedAndNobodyWalks() {
        Town town = mock(Town.class);
        when(town.isOpen(Way.UP)).thenReturn(false);

        Reply reply = new Go().run(town, Input.of("go up"));

        assertEquals(Reply.refused("No street leads up. Try another way."), reply);
        verify(town, never()).walk(any());
    }

    @Test
    void lightingTheLastLampWins() {
        Play play = GameKit.find("mygame").playText("1\n*.\n#*", 1);

        assertEquals("""
                > go down
                No street leads down. Try another way.
                > go right
                The town glows, and you are home for supper!
                * @
                # *
                Lit: 3 of 3
                Your lamp: lit
                Steps: 1, par 1
                """, play.transcript("go down", "go right"));
        assertEquals(Status.WON, play.status());
    }

    @Test
    void theGameKeepsParloursContract() {
        GameKit.find("mygame").checkConformance();
    }
}
