package dev.parlour.launcher.ui.plain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import com.google.inject.util.Modules;
import com.google.inject.util.Providers;
import dev.parlour.core.Choice;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import dev.parlour.launcher.menu.MenuModule;
import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.session.SessionModule;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.worlds.FixedWorlds;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.Mockito;

class PlainFrontEndTest {
    private final Game<State> chess = mock();
    private final Game<State> snap = mock();
    private final State state = mock();

    @TempDir
    Path home;

    @BeforeEach
    void stubTheGames() throws Exception {
        when(chess.info()).thenReturn(GameInfo.of("chess", "Chess", "Kings."));
        when(snap.info()).thenReturn(GameInfo.of("snap", "Speed Snap", "Cards."));
        when(snap.start(anyString(), anyLong())).thenReturn(state);
        when(state.status()).thenReturn(Status.PLAYING);
        when(state.view()).thenReturn(View.of(Text.of("A deck.")));
        when(state.choices()).thenReturn(List.of(Choice.of("Deal", "deal").unavailable(), Choice.of("Leave", "quit")));
    }

    @Test
    void theMenuShowsGamesWorldsAndWhatWasLeftOut() throws Exception {
        assertThat(menu("Q\n")).isEqualTo("""
                Parlour

                  1. Chess (chess)
                     Kings.
                  2. Speed Snap (snap)
                     Cards.
                     Worlds: slow, fast
                  t. Today's game: t GAME
                  w. In a browser
                  q. Quit

                Left out: x.jar: It is empty. Copy it again.
                Choose a game by number or name. For a world, add it: snap fast
                > Q
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", " SNAP ", "speed snap", "2.", "2 1", "play snap", "snap \"slow\""})
    void aNumberOrANameInAnyCaseStartsTheFirstWorld(String typed) throws Exception {
        assertThat(menu(typed + "\r\n")).contains("A deck.\n  1. (Deal)  2. Leave\n");
        verify(snap).start(eq("slow text"), anyLong());
        verify(chess, never()).start(anyString(), anyLong());
    }

    @Test
    void aWorldMayFollowTheGame() throws Exception {
        menu("Speed Snap FAST\n");

        verify(snap).start(eq("fast text"), anyLong());
    }

    @Test
    void anythingElseIsQuotedBackAndAskedAgain() throws Exception {
        assertThat(menu("Chses\n7\nsnap fsat\nq\n"))
                .containsSubsequence(
                        "\"Chses\" is not a game. Did you mean \"chess\"?",
                        "\"7\" is not on the menu. Choose a number from 1 to 2.",
                        "no world \"fsat\"",
                        "Did you mean \"fast\"?",
                        "> q");
    }

    @Test
    void quittingAGameReturnsToTheMenuButTheEndOfInputDoesNot() throws Exception {
        assertThat(menu("2\n2\n")).containsSubsequence("A deck.", "q. Quit");
        assertThat(menu("2\n")).containsOnlyOnce("q. Quit");
    }

    @Test
    void continueOffersTheGameThatWasLeft() throws Exception {
        assertThat(menu("c\n2\nrestart\nquit\nContinue\n"))
                .containsSubsequence(
                        "no unfinished game", "c. Continue Speed Snap: slow, from", "> Continue", "A deck.");
    }

    @Test
    void aFinishedGameReturnsToTheMenu() throws Exception {
        when(state.status()).thenReturn(Status.LOST);

        assertThat(menu("2\n")).containsSubsequence("A deck.\nYou lost.", "q. Quit");
    }

    @Test
    void aGameThatCannotStartLeavesTheMenuStanding() throws Exception {
        when(chess.start(anyString(), anyLong()))
                .thenThrow(new InvalidWorldException(4, "No king."))
                .thenThrow(new IllegalStateException("boom"));

        assertThat(menu("1\n1\n2\n")).containsSubsequence("line 4: No king.", "boom", "parlour.log", "A deck.");
    }

    @Test
    void noEscapeSequenceReachesTheTerminal() throws Exception {
        when(state.view()).thenReturn(View.of(Text.of("\u001B[2Jgone\u009B")));

        assertThat(menu("2\n")).contains("?[2Jgone?");
    }

    private String menu(String input) throws Exception {
        Catalog catalog = Catalog.of(
                List.of(FoundGame.of(chess, "chess.jar"), FoundGame.of(snap, "snap.jar")),
                List.of(),
                List.of(world("slow"), world("fast")),
                List.of(new Problem("x.jar", "It is empty.", "Copy it again.")));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Streams streams = new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, out, UTF_8, false);
        Guice.createInjector(Modules.override(new SessionModule(), new MenuModule(), new PlainModule())
                        .with(binder -> {
                            binder.bind(Installer.class).toProvider(Providers.of(Mockito.mock(Installer.class)));
                            binder.bind(Catalog.class).toInstance(catalog);
                            binder.bind(Streams.class).toInstance(streams);
                            binder.bind(FixedWorlds.class).toInstance(mock());
                            binder.bind(Folders.class).toInstance(new Folders(home, home, home));
                        }))
                .getInstance(PlainFrontEnd.class)
                .menu();
        streams.flush();
        return out.toString(UTF_8);
    }

    private static FoundWorld world(String id) throws Exception {
        World world = mock();
        when(world.info()).thenReturn(WorldInfo.of("snap", id, id, ""));
        when(world.text(anyLong())).thenReturn(id + " text");
        return FoundWorld.of(world, "snap.jar");
    }
}
