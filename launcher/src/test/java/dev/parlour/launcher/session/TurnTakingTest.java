package dev.parlour.launcher.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TurnTakingTest {

    @AutoClose
    private final GuessingGame game;

    TurnTakingTest(@TempDir Path home) {
        game = new GuessingGame(home);
    }

    private Player play(String players) throws Failure {
        return game.play("", Map.of(), players);
    }

    private static Frame<String> advance(Player player) {
        return player.take(player.session.advance());
    }

    @Test
    void theHumansMoveIsShownFirstAndThenEachComputers() throws Exception {
        Player player = play("");
        assertThat(player.first.turn().texts())
                .containsExactly("Players: Ann (human), Bob (computer:medium), Cy (computer:medium).");

        player.send("1");
        assertThat(player.frame().view()).isEqualTo("1 moves, secret 700");
        assertThat(player.frame().computerToMove()).contains("Bob");
        assertThat(player.frame().choices()).isEmpty();
        assertThat(player.send("say a").texts()).containsExactly("It is Bob's turn.");

        assertThat(advance(player).turn().texts()).singleElement().asString().startsWith("Bob: say ");
        assertThat(advance(player).view()).isEqualTo("3 moves, secret 700");
        assertThat(player.frame().advanceInMillis()).isEmpty();
    }

    @Test
    void oneUndoGoesBackToTheHumansTurnAndNoReplaySearches() throws Exception {
        Player player = play("random,human,computer");
        advance(player);
        assertThat(player.frame().undo().canUndo()).isFalse();
        player.send("say a");
        advance(player);
        advance(player);
        game.onCopy = () -> {
            throw new IllegalStateException("searched");
        };

        player.send("undo");
        assertThat(player.frame().view()).isEqualTo("1 moves, secret 701");
        player.send("redo");
        player.close();
        assertThat(game.resume().first.view()).isEqualTo("4 moves, secret 701");
    }

    @Test
    void aCancelledSearchWaitsUntilItIsAskedToGoOn() throws Exception {
        Player player = play("");
        player.send("say a");
        game.onCopy = player.session::cancel;

        assertThat(advance(player).turn().texts()).containsExactly("Cancelled. Bob has not moved.");
        assertThat(player.frame().advanceInMillis()).isEmpty();
        assertThat(player.frame().choices()).extracting(Choice::label).containsExactly("Let Bob move", "Undo");
        game.onCopy = () -> {};
        player.send("1");
        assertThat(advance(player).view()).startsWith("2 moves");
    }

    @Test
    void aCurtainComesBetweenHumansAndEachReadsOnlyTheirOwn() throws Exception {
        Player player = play("human,human,human");
        assertThat(player.first.isCurtain()).isTrue();
        assertThat(player.send("say a").ok()).isFalse();
        player.send("");
        assertThat(player.frame().view()).endsWith("secret 700");

        player.send("whisper plum");
        assertThat(player.frame().toString()).contains("Bob's turn").doesNotContain("plum", "700", "701");
        assertThat(player.send("1").texts()).containsExactly("Ann has moved.", "You hear plum.");
        assertThat(player.frame().view()).endsWith("secret 701");
        player.send("say a");
        assertThat(player.send("continue").texts()).containsExactly("Ann has moved.", "Bob: say a");
        player.send("say b");
        assertThat(player.send("1").texts()).containsExactly("You whisper.", "Bob: say a", "Cy: say b");
    }

    @Test
    void undoAndResumeShowNoOtherHumansSecret() throws Exception {
        Player player = play("human,human,random");
        List.of("1", "whisper plum", "1", "undo").forEach(player::send);

        assertThat(player.frame().toString()).contains("Ann's turn").doesNotContain("plum", "700");
        player.close();
        assertThat(game.resume().first.isCurtain()).isTrue();
    }

    @Test
    void humansWithoutSecretsShareOneView() throws Exception {
        game.hidesInformation = false;
        Player player = play("human,human,human");

        assertThat(player.send("say a").texts()).isEmpty();
        assertThat(player.send("say b").ok()).isTrue();
        assertThat(player.frame().title().seed()).hasValue(700);
    }

    @Test
    void theEndingNamesTheWinnerAndOnlyThenTheSeed() throws Exception {
        Player player = play("");
        assertThat(player.first.title().seed()).isEmpty();

        player.send("win");

        GameOver ending = player.frame().ending().orElseThrow();
        assertThat(ending.headline()).isEqualTo("Somebody dared.");
        assertThat(ending.details()).startsWith("Winner: Ann", "Moves: Ann 1");
        assertThat(ending.share())
                .endsWith("parlour play guessing pack-1 --seed 700 --players human,computer:medium,computer:medium");
        assertThat(player.frame().status()).isEqualTo(Status.WON);
        assertThat(player.frame().title().seed()).hasValue(700);
    }

    @Test
    void aDrawIsNoWinAndPlayingAgainKeepsTheSeats() throws Exception {
        Player player = play("random,random,computer:easy");
        while (player.frame().ending().isEmpty()) {
            advance(player);
        }

        assertThat(player.frame().ending().orElseThrow().details()).startsWith("It is a draw.");
        assertThat(player.frame().status()).isNotEqualTo(Status.WON);
        assertThat(player.send("again").texts()).contains("Players: Ann (random), Bob (random), Cy (computer:easy).");
    }

    @Test
    void theListOfSavesShowsOnlyWhatTheHumanMaySee() throws Exception {
        game.showsFacts = true;

        play("").send("say a");
        assertThat(latestPlay().summary()).isEqualTo("Hand - Secret: 700");

        List.of("1", "say a").forEach(play("human,human,random")::send);
        assertThat(latestPlay().summary()).isEqualTo("1 move");
    }

    @Test
    void theListOfSavesDoesNotCallADrawAWin() throws Exception {
        Player player = play("random,random,random");
        while (player.frame().ending().isEmpty()) {
            advance(player);
        }

        assertThat(latestPlay().progress()).isEqualTo(SaveInfo.Progress.DRAWN);
    }

    private SaveInfo latestPlay() {
        return game.injector.getInstance(Saves.class).plays().get(0);
    }

    @Test
    void aBadListOfPlayersGetsTheAllowedOnes() {
        assertThatThrownBy(() -> play("human,human")).hasMessageContaining("3 seats (Ann, Bob, Cy)");
        assertThatThrownBy(() -> play("human,human,computer:hrd")).hasMessageContainingAll("computer:hard", "random");
    }
}
