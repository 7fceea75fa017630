package dev.parlour.launcher.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.collect.Iterables;
import dev.parlour.launcher.records.Figure;
import dev.parlour.launcher.records.WorldProgress;
import dev.parlour.launcher.records.WorldRecord;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordsTest {

    @AutoClose
    private final CounterGame counter;

    RecordsTest(@TempDir Path home) {
        counter = new CounterGame(home);
    }

    private WorldRecord only() throws IOException {
        return Iterables.getOnlyElement(counter.records.read().worlds());
    }

    private static GameOver ending(Player player) {
        return player.frame().ending().orElseThrow();
    }

    @Test
    void aPlayCountsOnceHoweverOftenItIsUndoneLoadedOrResumed() throws Exception {
        counter.start("up", "save s", "up 110", "undo", "up 105", "load s", "up 120", "quit");
        counter.resume("").close();
        counter.resume("s").send("up 130");

        assertThat(List.of(only().played(), only().won(), only().streak())).containsExactly(1, 1, 1);
        assertThat(only().bestScores()).containsExactly(new Figure("Over", 6, false, true));
    }

    @Test
    void restartingOrLoadingAnEarlierSaveCountsAsUndo() throws Exception {
        counter.start("up", "restart", "up 100", "quit");
        counter.start("up", "save early", "up", "load early", "up 100", "quit");
        counter.start("up", "save before", "up", "quit");
        counter.resume("before").send("up 100");
        counter.start("up", "save latest", "quit");
        counter.resume("latest").send("up 100");

        assertThat(List.of(only().won(), only().wonWithUndo())).containsExactly(4, 3);
    }

    @Test
    void aPlayCountsFromItsFirstMoveAndALossEndsTheStreak() throws Exception {
        counter.start("help", "quit");
        counter.start("up", "quit");
        counter.start("up 100", "again", "up 100", "again", "up -1", "restart", "up 100");

        assertThat(List.of(only().played(), only().won(), only().wonWithUndo(), only().streak(), only().bestStreak()))
                .containsExactly(4, 3, 1, 0, 2);
    }

    @Test
    void anEndingSaysWhatIsANewBestAndTheTimeSurvivesAResume() throws Exception {
        Player first = counter.start();
        counter.seconds = 60;
        first.send("up");
        first.close();
        counter.seconds = 10_000;
        Player resumed = counter.resume("");
        counter.seconds = 10_005;
        resumed.send("up 104");

        assertThat(ending(resumed).newBests()).containsExactly("Over 5");
        assertThat(only().bestTime().map(Figure::asTime)).contains("Time 1:05");
        assertThat(ending(resumed).share())
                .isEqualTo("Counter: One - won, Over 5. Play it: parlour play counter One --seed 5");
        assertThat(ending(counter.start("up 107")).newBests()).containsExactly("Time 0:00");
        assertThat(ending(counter.start("up -500")).newBests()).isEmpty();
    }

    @Test
    void twoFilesWithOneNameHaveTheirOwnRecords() throws Exception {
        for (String text : List.of("short", "long", "short")) {
            WorldSource file = (game, seed) -> WorldFinder.uploaded(game, "level.txt", text, seed);
            try (Player player =
                    new Player(counter.sessions, new PlayRequest.NewGame("counter", file, OptionalLong.empty()))) {
                player.send("up");
            }
        }

        assertThat(counter.records.read().worlds())
                .extracting(world -> world.key().world(), WorldRecord::played)
                .containsExactly(tuple("level.txt@3b97a968", 1), tuple("level.txt@8f2890a2", 2));
    }

    @Test
    void aTornOrNewerLineCostsOnlyItself() throws Exception {
        counter.start("up 100");
        Files.writeString(counter.records.file(), "{\"format\":2}\n{\"format\":1,\"pl", StandardOpenOption.APPEND);
        counter.start("up 100");

        assertThat(only().won()).isEqualTo(2);
        assertThat(counter.records.read().unreadLines()).isEqualTo(2);
    }

    @Test
    void theMenusSummaryFollowsTheLogAndOutlivesTheTenPlaysThatAreKept() throws Exception {
        for (int i = 0; i < 12; i++) {
            counter.start("up " + (120 - i), "quit");
        }
        assertThat(counter.records.progress().of("counter", only().key().world()))
                .isEqualTo(new WorldProgress(12, 12, "Over 9"));

        counter.start("up 100");

        assertThat(counter.records.progress().of("counter", only().key().world()))
                .isEqualTo(new WorldProgress(13, 13, "Over 0"));
    }

    @Test
    void aWorldThatIsTheSameForEverySeedShowsNone() throws Exception {
        counter.usesSeed = false;
        counter.start("up", "quit");

        Player player = counter.resume("");
        player.send("up 100");

        assertThat(player.frame().title().text()).isEqualTo("Counter: One");
        assertThat(ending(player).share()).endsWith("parlour play counter One");
    }
}
