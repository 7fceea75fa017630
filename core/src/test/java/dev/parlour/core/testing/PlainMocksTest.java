package dev.parlour.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.same;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;

import dev.parlour.core.Bot;
import dev.parlour.core.Configurable;
import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.HasEnding;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.PackReader;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.WorldPack;
import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.search.ComputerPlayers;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A plain mock answers a default method with null or nothing, so the host must not depend on one. */
class PlainMocksTest {
    private static final WorldInfo INFO = WorldInfo.of("mocked", "one", "One", "");

    private final Game<?> game = mock(Game.class, withSettings().extraInterfaces(PackReader.class));

    private GameKit kit(State state) throws Exception {
        when(game.info()).thenReturn(GameInfo.of("mocked", "Mocked", ""));
        doReturn(state).when(game).start(any(), anyLong());
        when(state.status()).thenReturn(Status.PLAYING);
        when(state.view()).thenReturn(View.of(Text.of("A table.")));
        return GameKit.of(game);
    }

    @Test
    void aStateWithAnEnding() throws Exception {
        HasEnding state = mock();
        GameKit kit = kit(state);
        when(state.status()).thenReturn(Status.WON);
        when(state.ending()).thenReturn(Ending.draw("Even."));

        kit.checkConformance();

        assertThat(kit.playText("", 1).status()).isEqualTo(Status.WON);
    }

    @Test
    void aGameOfTurns() throws Exception {
        TurnBased state = mock();
        when(state.players()).thenReturn(List.of("Red", "Blue"));
        when(state.moves()).thenReturn(List.of("pass"));

        assertThat(kit(state).chooseMove("random", state, 1)).isEqualTo("pass");
    }

    @Test
    void aBotThatIsGivenAGuess() throws Exception {
        HiddenInformation state = mock();
        HiddenInformation guess = mock();
        Bot<HiddenInformation> bot = mock();
        when(state.players()).thenReturn(List.of("Red", "Blue"));
        when(state.moves()).thenReturn(List.of("pass"));
        when(state.guess(anyInt(), any())).thenReturn(guess);
        when(bot.name()).thenReturn("mine");
        when(bot.stateType()).thenReturn(HiddenInformation.class);
        when(bot.choose(same(guess), any())).thenReturn("pass");
        when(game.info()).thenReturn(GameInfo.of("mocked", "Mocked", ""));
        GameEntry entry =
                new GameEntry(FoundGame.of(game, "test"), List.of(), List.of(), List.of(FoundBot.of(bot, "test")));

        assertThat(new ComputerPlayers(entry, state).named("mine").choose(state, Dice.of(1)))
                .isEqualTo("pass");
    }

    @Test
    void aWorldWithOptions() throws Exception {
        Configurable world = mock();
        when(world.info()).thenReturn(INFO);
        when(world.options()).thenReturn(List.of(Option.range("size", "Size", 1, 9, 5)));
        when(world.text(anyLong(), any()))
                .thenAnswer(call -> call.<Options>getArgument(1).text("size"));

        kit(mock(State.class)).withWorlds(world).play("one", 1);

        verify(game).start("5", 1);
    }

    @Test
    void aPackAndItsReader() throws Exception {
        PackReader reader = (PackReader) game;
        when(reader.worlds(INFO, "a b"))
                .thenReturn(List.of(World.of(INFO.level(1, "A", ""), "a"), World.of(INFO.level(2, "B", ""), "b")));
        WorldPack pack = mock();
        when(pack.info()).thenReturn(INFO);
        when(pack.worlds()).thenAnswer(call -> reader.worlds(INFO, "a b"));

        kit(mock(State.class)).withWorlds(pack).play("one-2", 1);

        verify(game).start("b", 1);
    }
}
