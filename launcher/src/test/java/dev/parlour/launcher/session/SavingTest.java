package dev.parlour.launcher.session;

import static dev.parlour.launcher.session.CounterGame.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.SaveInfo.Progress;
import java.io.FileInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
    private final Path home;

    @AutoClose
    private final CounterGame counter;

    SavingTest(@TempDir Path home) {
        this.home = home;
        counter = new CounterGame(home);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPlayThatWasNeverClosedResumesWithItsUndoAndItsWorld(boolean snapshots) throws Exception {
        counter.offersSnapshots = snapshots;
        counter.start("up 9", "restart", "up 2", "up 50", "undo", "up 4", "undo", "redo");

        Player resumed = counter.resume("");

        assertThat(resumed.first.turn().texts()).first().asString().startsWith("Resumed ");
        assertThat(shown(resumed)).isEqualTo(6);
        List.of("undo", "undo", "undo").forEach(resumed::send);
        assertThat(shown(resumed)).isEqualTo(9);
        assertThat(counter.startedWorld).isEqualTo(CounterGame.WORLD);
    }

    @Test
    void aResumedPlayKeepsItsNameUnlessItIsStillOpenElsewhere() throws Exception {
        counter.start("up").close();
        Player first = counter.resume("");
        Player second = counter.resume("counter-1");
        first.send("up 10");
        second.send("up 20");

        assertThat(first.frame().playName()).contains("counter-1");
        assertThat(second.frame().playName()).contains("counter-2");
        assertThat(shown(counter.resume("counter-1"))).isEqualTo(11);
        assertThat(shown(counter.resume("counter-2"))).isEqualTo(21);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Counter", "Counter: The Return"})
    void aResumedPlayThatIsStartedAgainKeepsItsTitle(String title) throws Exception {
        counter.title = title;
        counter.start("up").close();
        Player player = counter.resume("");
        player.send("up 100");
        player.send("again");

        assertThat(player.frame().title().text()).startsWith(title + ": One (seed ");
    }

    @Test
    void loadingKeepsBothTheNamedSaveAndThePlayThatWasLeft() throws Exception {
        Player player = counter.start("up", "save Start", "up 5", "load start", "up 30");

        assertThat(shown(player)).isEqualTo(31);
        assertThat(shown(counter.resume("Start"))).isEqualTo(1);
        assertThat(shown(counter.resume("counter-1"))).isEqualTo(6);
    }

    @Test
    void aFailedLoadLeavesThePlayerWhereTheyWere() throws Exception {
        Player player = counter.start("up", "save start", "up");

        assertThat(player.send("load strat").texts().get(0)).contains("Did you mean \"start\"?");
        assertThat(shown(player)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Café au lait",
                "../../up",
                "/etc/x",
                "..",
                "a\\b:c*",
                "CON",
                "nul.txt",
                "COM\u00b9",
                "猫 100%",
                "plays",
                ".x+y",
                "Day 3: the hall",
                "? * \" < > |",
                "the end..."
            })
    void anyNameStaysInTheSavesFolder(String name) throws Exception {
        counter.start("up", "save " + name, "up", "save " + name);

        assertThat(counter.saves.named()).singleElement().satisfies(save -> {
            assertThat(save.name()).isEqualTo(name);
            assertThat(save.file().normalize()).hasParentRaw(home.resolve("saves"));
        });
        assertThat(shown(counter.resume(name))).isEqualTo(2);
        assertThat(counter.start().send("load").texts().get(0)).contains(name);
    }

    @Test
    void spacesInsideQuotesAreNoPartOfAName() throws Exception {
        Player player = counter.start("up", "save \" con \"", "up", "save \"\"CON\"\"");

        assertThat(player.send("save \" \"").texts().get(0)).contains("not empty");
        assertThat(counter.saves.named())
                .extracting(SaveInfo::file)
                .containsExactly(home.resolve("saves/%63%6F%6E.parlour"));
        assertThat(shown(counter.resume("\"con \""))).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"' a .parlour', a", "' .parlour', unnamed", "%22a%22.parlour, a"})
    void aFileThatTheFirstReleaseNamedStillOpens(String fileName, String name) throws Exception {
        counter.start("up", "save x");
        Files.move(home.resolve("saves/x.parlour"), home.resolve("saves").resolve(fileName));

        assertThat(shown(counter.resume(name))).isEqualTo(1);
    }

    @Test
    void theLongestNameIsSavedKeptAndRenamed() throws Exception {
        String name = "n".repeat(240);
        counter.start("up", "save " + name);
        counter.start("up 2", "save " + name);
        counter.saves.rename(counter.saves.byName(name), "M".repeat(240));

        assertThat(counter.saves.named())
                .extracting(SaveInfo::name)
                .containsExactlyInAnyOrder("M".repeat(240), name + " 2");
        assertThat(shown(counter.resume(name + " 2"))).isEqualTo(1);
    }

    @Test
    void theFolderIsFreeOnceThePlaysAreClosedAndIsLockedAfreshAfterwards() throws Exception {
        counter.start("up").close();
        Files.move(home.resolve("saves"), home.resolve("backup"));

        counter.start("up");

        assertThat(home.resolve("saves/plays/.claims")).exists();
    }

    @Test
    @EnabledOnOs(value = OS.WINDOWS, disabledReason = "Other systems replace an open file")
    void aSaveThatAnotherProgramHasOpenIsNamedAndLeftWhole() throws Exception {
        counter.start("up", "save one");
        Player player = counter.start("up 2");
        try (InputStream viewer =
                new FileInputStream(home.resolve("saves/one.parlour").toFile())) {
            assertThat(player.send("save one").texts().get(0))
                    .contains("Nothing was saved", "Another program has one.parlour open");
            assertThat(viewer.read()).isEqualTo('p');
        }

        assertThat(counter.saves.named()).hasSize(1);
        assertThat(shown(counter.resume("one"))).isEqualTo(1);
        assertThat(player.send("save one").texts().get(0)).startsWith("Saved as");
    }

    @Test
    void aNameMatchesHoweverItsAccentsAreComposed() throws Exception {
        counter.start("up", "save cafe\u0301");

        assertThat(shown(counter.resume("CAFÉ"))).isEqualTo(1);
    }

    @Test
    void everyUnfinishedPlayIsKeptAndTenOfTheOthers() throws Exception {
        for (int i = 0; i < 15; i++) {
            counter.start("up").close();
            counter.start("up 100").close();
        }

        assertThat(counter.saves.plays())
                .extracting(SaveInfo::progress)
                .hasSize(25)
                .filteredOn(Progress.UNFINISHED::equals)
                .hasSize(15);
    }

    @Test
    void aRunOfTicksIsOneLine() throws Exception {
        counter.start("tick", "tick", "tick").close();

        assertThat(Files.readAllLines(counter.saves.find("").file()))
                .filteredOn(line -> line.contains(" tick "))
                .singleElement()
                .asString()
                .endsWith(" tick 3 tick");
    }

    @Test
    void withoutADiskPlayGoesOnWithOneWarningAndIsSavedOnceThereIsOne() throws Exception {
        Path obstacle = Files.createFile(home.resolve("saves"));
        Player player = counter.start();
        List<String> messages = new ArrayList<>(player.first.turn().texts());
        for (int i = 0; i < 50; i++) {
            messages.addAll(player.send("up").texts());
        }

        assertThat(messages).singleElement().asString().startsWith("Warning: this game can't be saved.");
        assertThat(player.send("save x").texts().get(0)).startsWith("Nothing was saved");
        Files.delete(obstacle);
        player.close();
        assertThat(shown(counter.resume(""))).isEqualTo(50);
    }

    @Test
    void eachOutageOfTheDiskWarnsAndLeavingSaysWhatIsLost() throws Exception {
        Player player = counter.start();
        Path file = home.resolve("saves/plays/counter-1.parlour");
        List<String> messages = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            // A folder in the file's place can be neither appended to nor replaced.
            Files.delete(file);
            if (round != 1) {
                Files.createDirectory(file);
            }
            for (int move = 0; move < 25; move++) {
                messages.addAll(player.send("up").texts());
            }
        }

        assertThat(messages)
                .extracting(text -> text.substring(0, 12))
                .containsExactly("Warning: thi", "This game is", "Warning: thi");
        assertThatThrownBy(() -> GameSession.await(player.session.close()))
                .hasMessageStartingWith("The last 25 moves of Counter: One could not be saved.");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 12})
    void undoAfterAResumeReplaysNoMoreInAnOldGameThanInAYoungOne(int days) throws Exception {
        counter.offersSnapshots = true;
        counter.step = 0;
        try (Player player = counter.start()) {
            for (int day = 0; day < days; day++) {
                Collections.nCopies(700, "tick").forEach(player::send);
                player.send("up");
            }
        }
        Player resumed = counter.resume("");

        for (int undo = 0; undo < 4; undo++) {
            counter.commandsRun = 0;
            assertThat(resumed.send("undo").texts()).singleElement().asString().startsWith("Undid");
            assertThat(counter.commandsRun).isLessThanOrEqualTo(1000);
        }
    }
}
