package dev.parlour.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.testing.RaceGame.Flaw;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import org.junit.jupiter.api.Test;

class GameKitTest {
    private final Game<State> game = mock();
    private final State state = mock();
    private final Command<State> wave = mock();

    @Test
    void aTranscriptShowsTheViewOnlyWhenItChanges() {
        assertThat(new RaceGame(Flaw.NONE).kit().play("track", 1).transcript("back 2", "where", "back 9", "undo"))
                .isEqualTo("""
                        > back 2
                        At -2
                        > where
                        where: -2
                        > back 9
                        Go back 1 to 3.
                        > undo
                        Undid "back 2".
                        At 0
                        """);
    }

    @Test
    void mocksPlayOnceEachRequiredMethodThatIsNamedHasBeenStubbed() throws Exception {
        assertThatThrownBy(this::waveOnce).hasMessageMatching("info\\(\\) of Game.* returned null.");
        when(game.info()).thenReturn(GameInfo.of("mock", "Mock", ""));
        assertThatThrownBy(this::waveOnce).hasMessageStartingWith("usage() of Command");
        when(wave.usage()).thenReturn(Usage.of("wave", ""));
        assertThatThrownBy(this::waveOnce).hasMessageStartingWith("stateType() of Command");
        when(wave.stateType()).thenReturn(State.class);
        assertThatThrownBy(this::waveOnce).hasMessageStartingWith("start() of Game");
        when(game.start("", 1)).thenReturn(state);
        assertThatThrownBy(this::waveOnce).hasMessageStartingWith("status() of State");
        when(state.status()).thenReturn(Status.PLAYING);
        assertThatThrownBy(this::waveOnce).hasMessageStartingWith("view() of State");
        when(state.view()).thenReturn(View.of(Text.of("")));
        assertThatThrownBy(this::waveOnce).hasMessageStartingWith("run() of Command");
        when(wave.run(state, Input.of("wave"))).thenReturn(Reply.noted("Hello."));

        assertThat(waveOnce()).isEqualTo(Reply.noted("Hello."));
    }

    @Test
    void aMissingGameOrWorldIsExplained() {
        assertThatThrownBy(() -> GameKit.find("none")).hasMessageContaining("META-INF/services/dev.parlour.core.Game");
        assertThatThrownBy(() -> new RaceGame(Flaw.NONE).kit().play("road", 1))
                .hasMessage("Race (race) has no world \"road\". It has [track].");
    }

    private Reply waveOnce() {
        return GameKit.of(game).withCommands(wave).playText("", 1).send("wave");
    }
}
