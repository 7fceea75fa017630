package dev.parlour.launcher.session;

import static dev.parlour.launcher.session.CounterGame.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Finding;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.launcher.saves.SaveInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayIdentityTest {
    private final Path home;

    @AutoClose
    private final CounterGame counter;

    PlayIdentityTest(@TempDir Path home) throws IOException {
        this.home = home;
        counter = new CounterGame(home);
        World dealt = mock();
        when(dealt.info()).thenReturn(WorldInfo.of("counter", "dealt", "Dealt", "A riddle."));
        when(dealt.text(anyLong())).then(call -> "dealt from " + call.getArgument(0));
        counter.worlds.add(dealt);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "kept"})
    void playingAgainAfterAResumeDealsAfreshAndKeepsTheBlurb(String name) throws Exception {
        try (Player first = counter.startWorld("dealt")) {
            List.of("up", "save kept").forEach(first::send);
        }
        Player player = counter.resume(name);
        assertThat(player.first.turn().texts()).contains("A riddle.");
        player.send("up 100");

        assertThat(player.send("again").texts()).containsExactly("A riddle.");
        assertThat(player.frame().title()).isEqualTo(new Title("Counter", "Dealt", OptionalLong.of(101)));
        assertThat(counter.startedWorld).isEqualTo("dealt from 101");
    }

    @Test
    void aWorldThatHasGoneIsNotDealtAgainUnderAnotherSeed() throws Exception {
        try (Player first = counter.startWorld("dealt")) {
            first.send("up 100");
        }
        counter.worlds.clear();
        Player player = counter.resume("");

        assertThat(player.send("again").texts()).singleElement().asString().contains("no longer installed");
        assertThat(player.frame().title().seed()).hasValue(5);
    }

    @Test
    void resumeOpensWhatWasLoadedAndNotThePlayThatWasLeftForIt() throws Exception {
        counter.start("up", "save s", "up", "up", "load s", "quit");

        assertThat(shown(counter.resume(""))).isEqualTo(1);
    }

    @Test
    void resumeOpensTheGameThatPlayAgainDealt() throws Exception {
        counter.start("up 100", "again", "quit");

        assertThat(counter.saves.latestToContinue()).extracting(SaveInfo::name).containsExactly("counter-2");
        assertThat(counter.resume("").first.title().seed()).hasValue(101);
    }

    @Test
    void aGameThatIsOpenedAndLeftDoesNotTakeOverContinue() throws Exception {
        counter.start("up 7", "quit");
        counter.start("help", "quit");

        assertThat(counter.saves.latestToContinue()).extracting(SaveInfo::name).containsExactly("counter-1");
        assertThat(shown(counter.resume(""))).isEqualTo(7);
    }

    @Test
    void theOrderOfPlaysSurvivesCopyingTheirFiles() throws Exception {
        counter.start("up 1", "quit");
        counter.start("up 2", "quit");
        Files.setLastModifiedTime(counter.saves.find("counter-2").file(), FileTime.fromMillis(0));

        assertThat(shown(counter.resume(""))).isEqualTo(2);
    }

    @Test
    void savingAgainSaysThatItReplaced() throws Exception {
        Player player = counter.start("up", "save one", "load one", "up");

        assertThat(player.send("save ONE").texts())
                .containsExactly("Saved as \"one\". It replaced the earlier save of that name.");
        assertThat(counter.saves.named()).hasSize(1);
    }

    @Test
    void anotherPlaysSaveIsKeptUnderANewName() throws Exception {
        counter.start("up 1", "save my game");

        assertThat(counter.start("up 2").send("save MY  GAME").texts().get(0)).contains("replaced", "\"my game 2\"");
        assertThat(shown(counter.resume("my game"))).isEqualTo(2);
        assertThat(shown(counter.resume("my game 2"))).isEqualTo(1);
    }

    @Test
    void aSaveAndAPlayNeverShareAName() throws Exception {
        Player player = counter.start("up", "save counter-2");

        assertThat(player.send("save Counter-1").texts().get(0)).contains("is the name of a play");
        assertThat(counter.start("up").frame().playName()).contains("counter-3");
    }

    @Test
    void aPlayThatAnOlderSaveHidesGetsANewName() throws Exception {
        counter.start("up", "save s", "up", "quit");
        Files.move(home.resolve("saves/s.parlour"), home.resolve("saves/counter-1.parlour"));

        assertThat(counter.saves.plays()).extracting(SaveInfo::name).containsExactly("counter-2");
        assertThat(shown(counter.resume("counter-2"))).isEqualTo(2);
        assertThat(shown(counter.resume("counter-1"))).isEqualTo(1);
    }

    @Test
    void aWorldFromAFileOpensWithItsWarningsAndTheGamesOwnIsNotChecked() throws Exception {
        counter.findings.addAll(List.of(
                Finding.note("Short."), Finding.warning("Doubtful.").atLine(3), Finding.error("It can't be won.")));

        assertThat(counter.start().first.turn().texts())
                .containsExactly("one, line 3: warning: Doubtful.", "one: error: It can't be won.");
        assertThat(counter.resume("").first.turn().texts()).contains("One: warning: Doubtful.");
        assertThat(counter.startWorld("dealt").first.turn().texts()).containsExactly("A riddle.");
    }
}
