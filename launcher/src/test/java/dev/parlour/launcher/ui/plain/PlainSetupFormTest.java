package dev.parlour.launcher.ui.plain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.ArgumentMatchers.longThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import com.google.inject.util.Modules;
import com.google.inject.util.Providers;
import dev.parlour.core.Configurable;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.Mockito;

/** Forms and packs, from the plain menu down to the game. */
class PlainSetupFormTest {
    /** Its declared state is what tells the menu that it has seats. */
    interface Race extends Game<TurnBased> {
        @Override
        TurnBased start(String world, long seed);
    }

    private final Race race = mock();
    private final Game<State> maze = mock();
    private final List<FoundWorld> worlds = new ArrayList<>();

    @TempDir
    Path home;

    @BeforeEach
    void stubTheGames() throws Exception {
        when(race.info()).thenReturn(GameInfo.of("race", "Race", "Run."));
        when(race.start(anyString(), anyLong())).then(call -> raceOf(Integer.parseInt(call.getArgument(0))));
        Configurable track = mock();
        when(track.info()).thenReturn(WorldInfo.of("race", "track", "Track", ""));
        when(track.options()).thenReturn(List.of(Option.range("runners", "Number of runners", 2, 3, 2)));
        when(track.text(anyLong(), any()))
                .then(call -> call.<Options>getArgument(1).text("runners"));
        worlds.add(FoundWorld.of(track, "race.jar"));

        State state = mock();
        when(state.status()).thenReturn(Status.PLAYING);
        when(state.view()).thenReturn(View.of(Text.of("Hedges.")));
        when(maze.info()).thenReturn(GameInfo.of("maze", "Maze", "Walk."));
        when(maze.start(anyString(), anyLong())).thenReturn(state);
        WorldInfo pack = WorldInfo.of("maze", "big", "Big", "");
        List<World> levels = IntStream.rangeClosed(1, 300)
                .<World>mapToObj(n -> new Level(pack.level(n, n % 100 == 0 ? "Yew walk" : "Path", "")))
                .toList();
        worlds.addAll(FoundWorld.levels(pack, levels, "maze.jar"));
    }

    private record Level(WorldInfo info) implements World {
        @Override
        public String text(long seed) {
            return info.id();
        }
    }

    @Test
    void theFirstMenuStartsNoGameAndSumsUpAPack() {
        assertThat(menu("q\n")).contains("Worlds: big (300 levels)\n", "name it: maze big");
        verify(race, never()).start(anyString(), anyLong());
    }

    @Test
    void theSeatsFollowTheOptionsAndTheFormIsRemembered() {
        assertThat(menu("race\nnumber of runners 3\ncy=RANDOM\n3 human\n\n"))
                .containsSubsequence(
                        "1. Number of runners: 2  (2 to 3)", "3. Bo: computer:medium", "4. Cy: computer:medium")
                .contains("Players: Al (human), Bo (human), Cy (random).");
        assertThat(menu("race\n\n")).contains("Players: Al (human), Bo (human), Cy (random).");
    }

    @Test
    void aBadValueGetsTheAllowedOnesAndGoingBackStartsNothing() {
        assertThat(menu("race\nrunners 9\nbo dog\nlaps 2\n1 3\nb\n"))
                .contains(
                        "Number of runners can't be \"9\". It takes 2 to 3.",
                        "Bo can't be \"dog\". It takes human, computer:easy",
                        "\"laps 2\" names nothing")
                .doesNotContain("Players:");
        assertThat(home.resolve("forms.properties")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "format=1\nrace/track/runners=7\nrace/track/@seat-2=gone",
                "format=1\nrace/track/runners=3\nx=\\uZZ",
                "format=2\nrace/track/runners=3"
            })
    void whatCannotBeRecalledFallsBackToTheDefault(String stored) throws Exception {
        Files.writeString(home.resolve("forms.properties"), stored);

        assertThat(menu("race\n\n")).contains("Players: Al (human), Bo (computer:medium).");
    }

    @Test
    void flagsSkipTheFormAndAreNotRemembered() {
        assertThat(menu("parlour play race track --set 'runners=3' --players=human,human,random --seed 7\n"))
                .contains("Players: Al (human), Bo (human), Cy (random).")
                .doesNotContain("Enter starts");
        verify(race).start("3", 7);
        assertThat(home.resolve("forms.properties")).doesNotExist();
    }

    @Test
    void aBadFlagIsNamed() {
        assertThat(menu("race --seed\nrace --sede 1\nrace --seed x\nrace --set runners=9\n"))
                .containsSubsequence(
                        "--seed needs a value", "not \"--sede\"", "A seed is a whole number", "from 2 to 3");
    }

    @Test
    void aPackIsListedSearchedAndPlayedByNumber() throws Exception {
        assertThat(menu("maze big\nmaze big YEW 150-300\nmaze big 301\nmaze big 200\n"))
                .containsSubsequence(
                        "   20. Path\nFor the other 280, add a range: maze big 21-300\n",
                        "2 matching \"YEW 150-300\".\n  200. Yew walk\n  300. Yew walk\n",
                        "0 matching \"301\"",
                        "Hedges.");
        verify(maze).start(eq("big-200"), anyLong());
    }

    private static TurnBased raceOf(int runners) {
        TurnBased state = mock();
        when(state.players()).thenReturn(List.of("Al", "Bo", "Cy").subList(0, runners));
        when(state.status()).thenReturn(Status.PLAYING);
        when(state.view()).thenReturn(View.of(Text.of("A track.")));
        return state;
    }

    private String menu(String input) {
        Catalog catalog = Catalog.of(
                List.of(FoundGame.of(race, "race.jar"), FoundGame.of(maze, "maze.jar")), List.of(), worlds, List.of());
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

    @Test
    void aSharedLineKeepsItsOptionsPlayersLevelAndSeed() throws Exception {
        assertThat(
                        menu(
                                "Race: Track - won. Play it: parlour play race track --seed -7 --set runners=3 --players human,human,random\n"))
                .contains("Players: Al (human), Bo (human), Cy (random).");
        menu("Maze: Yew walk - won in 0:05. Play it: parlour play maze big-200 --seed 9\n");

        verify(race).start("3", -7);
        verify(maze).start("big-200", 9);
    }

    @Test
    void aSharedLineNamesAFileAsAShellWould() throws Exception {
        Path file = Files.writeString(home.resolve("it's $5.txt"), "Thorns");

        menu("maze '" + file.toString().replace("'", "'\\''") + "' --seed 3\n");

        verify(maze).convert("it's $5.txt", "Thorns");
    }

    @Test
    void winsAreMarkedBesideLevelsAndSummedUpForThePack() throws Exception {
        Files.writeString(Files.createDirectories(home.resolve("records")).resolve("results.jsonl"), """
                {"format":1,"play":"a","game":"maze","world":"big-2","options":{},\
                "players":[],"result":"won","millis":5000,"undo":false,"scores":[]}
                """);

        assertThat(menu("maze big\n")).contains("big (1 of 300 won)", "1. Path\n", "2. Path (won, Time 0:05)\n");
    }

    @Test
    void todaysGameSkipsTheFormAndTakesNoOtherSeed() {
        assertThat(menu("race --daily --seed 1\nt race\n"))
                .contains("leave --seed out", "A track.")
                .doesNotContain("Enter starts");
        verify(race).start(eq("2"), longThat(seed -> String.valueOf(seed).matches("2[0-9]{7}")));
    }

    @Test
    void savesAreSearchedPagedRenamedAndDeletedAfterAQuestion() {
        menu("maze big 1\n"
                + IntStream.rangeClosed(1, 10)
                        .mapToObj(n -> "save den" + n + "\n")
                        .collect(Collectors.joining()));

        assertThat(menu("s den\nm\nfind den7\nrename 1 den8\nrename 1 Nest\nnest\ndelete 1\nn\ndelete 1\ny\nden3\n1\n"))
                .containsSubsequence(
                        "1 to 8 of 10.",
                        "9 to 10 of 10.",
                        "1. den7 - Maze: ",
                        "named \"den8\" already",
                        "Renamed \"den7\" to \"Nest\".",
                        "Nothing was deleted.",
                        "Deleted \"Nest\".",
                        "none.",
                        "Hedges.");
    }
}
