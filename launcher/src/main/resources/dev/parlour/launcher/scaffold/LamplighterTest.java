package games.mygame;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import org.junit.jupiter.api.Test;

class LamplighterTest {
    @Test
    void aClosedWayIsRefused() {
        Town town = mock(Town.class);
        when(town.walk("up")).thenReturn(false);

        assertEquals(Reply.Kind.REFUSED, new Go().run(town, Input.of("go up")).kind());
    }

    @Test
    void lightingTheLastLampWins() {
        Play play = GameKit.find("mygame").playText("*.\n#*", 1);

        assertEquals(Reply.Kind.REFUSED, play.send("go down").kind());
        assertEquals(Status.PLAYING, play.status());
        assertEquals(Reply.Kind.CHANGED, play.send("go right").kind());
        assertEquals(Status.WON, play.status());
    }

    @Test
    void theGameKeepsParloursContract() {
        GameKit.find("mygame").checkConformance();
    }
}
