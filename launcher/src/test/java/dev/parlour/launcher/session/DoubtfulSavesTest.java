package dev.parlour.launcher.session;

import static dev.parlour.launcher.session.CounterGame.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.launcher.saves.Save;
import dev.parlour.launcher.saves.SaveReader;
import dev.parlour.launcher.system.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtfulSavesTest {
    @TempDir
    Path home;

    @AutoClose
    private CounterGame counter;

    private Path kept;

    @BeforeEach
    void install() {
        counter = new CounterGame(home);
        kept = home.resolve("saves/kept.parlour");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSaveCutAtAnyByteOpensAtAnEarlierMoveOrIsRefused(boolean snapshots) throws Exception {
        counter.offersSnapshots = snapshots;
        counter.start("up 1", "up 22", "up 33", "save kept");
        byte[] whole = Files.readAllBytes(kept);
        List<Integer> outcomes = new ArrayList<>();
        Set<Save> opened = new HashSet<>();
        for (int length = 0; length <= whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            Files.write(kept, cut);
            try {
                Save save = SaveReader.read(kept);
                assertThat(save.wasTorn()).isEqualTo(cut[length - 1] != '\n' && whole[length] != '\n');
                // Opening a play is slow, and most cuts give a save that has been opened already.
                if (opened.add(save)) {
                    try (Player player = counter.resume("kept")) {
                        outcomes.add(shown(player));
                        assertThat(notices(player)).hasSize(save.wasTorn() ? 1 : 0);
                    }
                }
            } catch (Failure failure) {
                outcomes.add(-1);
                assertThat(failure).hasMessageContaining("is cut off");
            }
            assertThat(kept).hasBinaryContent(cut);
        }

        assertThat(outcomes).isSorted().containsOnly(-1, 0, 1, 23, 56);
    }

    @Test
    void aChangeToAnyByteIsNoticed() throws Exception {
        counter.start("up 1", "up 22", "save kept");
        byte[] whole = Files.readAllBytes(kept);
        // Without its last line feed, a save is only torn.
        for (int at = 0; at < whole.length - 1; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 4;
            Files.write(kept, changed);

            assertThatThrownBy(() -> SaveReader.read(kept))
                    .isInstanceOf(Failure.class)
                    .hasMessageEndingWith("It has been left as it is.");
        }
    }

    @Test
    void aLostLineIsNamed() throws Exception {
        counter.start("up 1", "up 22", "save kept");
        String text = Files.readString(kept);

        Files.writeString(kept, text.replaceFirst(".* move up 1\n", ""));
        assertThatThrownBy(() -> counter.resume("kept")).hasMessageContaining("is damaged at line 14.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "  \n", "\n \n"})
    void anEditorsLineEndingsAndByteOrderMarkDoNoHarm(String ending) throws Exception {
        counter.start("up 1", "up 22", "save kept");
        Files.writeString(kept, "\uFEFF" + Files.readString(kept).replace("\n", ending));

        try (Player player = counter.resume("kept")) {
            assertThat(shown(player)).isEqualTo(23);
            assertThat(notices(player)).isEmpty();
        }
    }

    @Test
    void aNewerFormatAsksForANewerParlour() throws Exception {
        counter.start("save kept");
        Files.writeString(kept, "parlour-save 3\nanything\n");

        assertThatThrownBy(() -> counter.resume("kept")).hasMessageContaining("format 3", "newer Parlour");
    }

    @Test
    void aMissingGameOrAddOnIsNamedEvenBehindASnapshot() throws Exception {
        counter.offersSnapshots = true;
        counter.start("bonus", "up").close();

        counter.commandNames.remove("bonus");
        assertThatThrownBy(() -> counter.resume("")).hasMessageContaining("the command \"bonus\"");
        counter.isInstalled = false;
        assertThatThrownBy(() -> counter.resume("")).hasMessageContaining("\"counter\", is not installed");
    }

    @Test
    void aReplayThatGoesDifferentlySaysSoAndLeavesThePlayAlone() throws Exception {
        counter.start("up", "up").close();
        Path file = counter.saves.find("").file();
        byte[] before = Files.readAllBytes(file);
        counter.step = 10;

        try (Player player = counter.resume("")) {
            assertThat(notices(player).get(0))
                    .contains("no longer lead to the saved state", "not deterministic")
                    .doesNotContain("rules have changed");
            player.send("up");
        }

        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aCommandThatIsNowRefusedEndsTheReplayThere() throws Exception {
        counter.start("up", "up", "up", "up");
        counter.ceiling = 2;

        Player player = counter.resume("");

        assertThat(notices(player).get(0)).contains("Too high.", "without the last 2 commands");
        assertThat(shown(player)).isEqualTo(2);
    }

    @Test
    void underNewRulesTheSnapshotHoldsAndUndoStartsThere() throws Exception {
        counter.offersSnapshots = true;
        counter.start("up", "up").close();
        counter.rulesVersion = 2;
        counter.step = 10;

        try (Player player = counter.resume("")) {
            assertThat(notices(player)).isEmpty();
            assertThat(player.send("undo").ok()).isFalse();
            player.send("up");
        }

        Player later = counter.resume("");
        assertThat(shown(later)).isEqualTo(12);
        later.send("undo");
        assertThat(shown(later)).isEqualTo(2);
    }

    @Test
    void underNewRulesThatMakeNoDifferenceUndoGoesAllTheWayBack() throws Exception {
        counter.offersSnapshots = true;
        counter.start("up", "up").close();
        counter.rulesVersion = 2;

        Player player = counter.resume("");
        List.of("undo", "undo").forEach(player::send);

        assertThat(shown(player)).isZero();
    }

    @Test
    void underNewRulesATailIsReplayedWithAWarning() throws Exception {
        counter.offersSnapshots = true;
        counter.start("up", "up").close();
        counter.resume("").send("up");
        counter.rulesVersion = 2;
        counter.step = 10;

        Player player = counter.resume("");

        assertThat(notices(player).get(0)).contains("last command had to be played again");
        assertThat(shown(player)).isEqualTo(12);
    }

    private static List<String> notices(Player player) {
        List<String> welcome = player.first.turn().texts();
        assertThat(welcome.get(0)).startsWith("Resumed ");
        return welcome.stream()
                .skip(1)
                .filter(text -> !text.startsWith("Where you left off"))
                .toList();
    }
}
