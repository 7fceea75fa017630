package dev.parlour.launcher.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Choice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacksAndOptionsTest {
    private final Path home;

    @AutoClose
    private final GuessingGame game;

    PacksAndOptionsTest(@TempDir Path home) {
        this.home = home;
        game = new GuessingGame(home);
    }

    @Test
    void optionsReachTheWorldAndOutliveAResume() throws Exception {
        game.play("sized", Map.of("SIZE", "07"), "").send("win");
        game.startedWorld = "";

        game.resume().send("again");

        assertThat(game.startedWorld).isEqualTo("{size=7, wrap=off}");
    }

    @Test
    void aBadOptionGetsTheAllowedOnes() {
        assertThatThrownBy(() -> game.play("sized", Map.of("size", "10"), ""))
                .hasMessage("size takes a whole number from 1 to 9, not \"10\".");
        assertThatThrownBy(() -> game.play("sized", Map.of("colour", "red"), ""))
                .hasMessageContaining("wrap (on or off; default off)");
        assertThatThrownBy(() -> game.play("pack", Map.of("size", "3"), ""))
                .hasMessageContaining("This world has none.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWonLevelOffersTheNextEvenAfterAResume(boolean isFile) throws Exception {
        String pack = isFile
                ? Files.writeString(home.resolve("levels.txt"), "first\nsecond").toString()
                : "pack";
        game.play(pack, Map.of(), "").send("win");
        Player player = game.resume();
        assertThat(player.frame().menu()).extracting(Choice::label).startsWith("Next level", "Play again");

        player.send("1");
        player.send("restart");
        assertThat(game.startedWorld).isEqualTo("second");
        player.send("win");

        assertThat(player.frame().title().world()).isEqualTo("second");
        assertThat(player.frame().menu()).extracting(Choice::label).startsWith("Play again");
    }

    @Test
    void aLevelOfAFileIsNamedByItsNumber() throws Exception {
        Path file = Files.writeString(home.resolve("levels.txt"), "first\nsecond");

        assertThat(game.play(file + "#2", Map.of(), "").first.title().world()).isEqualTo("second");
        assertThatThrownBy(() -> game.play(file + "#3", Map.of(), ""))
                .hasMessageEndingWith("has no level 3. It has 2.");
    }
}
