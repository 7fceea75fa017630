package dev.parlour.launcher.session;

import static dev.parlour.launcher.session.CounterGame.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Scene;
import dev.parlour.launcher.saves.SaveInfo;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContinueListTest {

    @AutoClose
    private final CounterGame counter;

    ContinueListTest(@TempDir Path home) {
        counter = new CounterGame(home);
    }

    @Test
    void everyUnfinishedPlayAndSaveIsListedWithALineOfItsState() throws Exception {
        counter.panel = value -> Facts.of(Fact.of("Count", value), Fact.of("Place", "The\nHall"));
        counter.start("up 3", "save s", "up", "quit");
        counter.start("up 100", "quit");

        List<SaveInfo> all = counter.saves.allToContinue();

        assertThat(all)
                .extracting(SaveInfo::summary)
                .containsExactly("Count: 4, Place: The Hall", "Count: 3, Place: The Hall");
        assertThat(all)
                .filteredOn(save -> save.matches("HALL 3,"))
                .extracting(SaveInfo::name)
                .containsExactly("s");
    }

    @Test
    void resumingShowsTheLastLinesAndTheirReplies() throws Exception {
        counter.start("up 9", "undo", "up 2", "nonsense", "bonus");

        assertThat(counter.resume("").first.turn().texts()).endsWith("Where you left off:\n> up 2\n> bonus\nA bonus!");
    }

    @Test
    void theRecapDoesNotStartWithTheReplyToAForgottenLine() throws Exception {
        counter.start("bonus", "up 1", "up 2", "up 3", "bonus");

        assertThat(counter.resume("").first.turn().texts())
                .endsWith("Where you left off:\n> up 1\n> up 2\n> up 3\n> bonus\nA bonus!");
    }

    @Test
    void resumingASceneShowsOnlyTheLastLineAndItsReply() throws Exception {
        counter.panel = value -> Scene.of(10, 10, (region, grain) -> Stream.empty());
        counter.start("up 2", "up 3", "bonus");

        assertThat(counter.resume("").first.turn().texts()).endsWith("Where you left off:\n> bonus\nA bonus!");
    }

    @Test
    void resumingTellsOnlyOnceWhatTheIntroRepeats() throws Exception {
        counter.intro = List.of("A bonus!");
        counter.start("up 2", "bonus");

        assertThat(counter.resume("").first.turn().texts())
                .endsWith("Where you left off:\n> up 2\n> bonus", "A bonus!");
    }

    @Test
    void theFirstMenuOpensOnlyTheNewestFilesOfALongList() throws Exception {
        counter.start("up", "quit");
        Path first = counter.saves.find("").file();
        for (int i = 2; i <= 60; i++) {
            Files.copy(first, first.resolveSibling("counter-" + i + ".parlour"));
        }
        counter.saves.plays();
        counter.resume("counter-57").close();
        Files.copy(counter.saves.find("counter-57").file(), first.resolveSibling("unindexed.parlour"));

        assertThat(counter.saves.latestToContinue())
                .extracting(SaveInfo::name)
                .hasSize(12)
                .startsWith("counter-57")
                .doesNotContain("unindexed");
        assertThat(counter.saves.allToContinue()).hasSize(61);
    }

    @Test
    void aRenamedPlayGoesOnUnderItsNewName() throws Exception {
        counter.start("up 3", "save s", "quit");

        assertThatThrownBy(() -> counter.saves.rename(counter.saves.find("counter-1"), "S"))
                .hasMessageContaining("already");
        counter.saves.rename(counter.saves.find("counter-1"), "Day 3: the  hall");

        Player player = counter.resume("");
        assertThat(player.frame().playName()).contains("Day 3: the hall");
        assertThat(shown(player)).isEqualTo(3);
    }

    @Test
    void aPlayIsDeletedOnlyOnceItHasBeenLeft() throws Exception {
        Player player = counter.start("up");

        assertThatThrownBy(() -> counter.saves.delete(counter.saves.find("counter-1")))
                .hasMessageContaining("being played");
        assertThatThrownBy(() -> counter.saves.byName("")).hasMessageContaining("no save named");
        player.close();
        counter.saves.delete(counter.saves.find("counter-1"));

        assertThat(counter.saves.allToContinue()).isEmpty();
    }
}
