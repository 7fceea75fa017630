package dev.parlour.city;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.HasEnding;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Tone;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SniffRulesTest {
    private static final String LEVEL = "3 5\ns b . b .\n. . . . b\n. . . . .\n3\n2\n0 1\n1 4\nrules sniff\n";

    private final GameKit kit = GameKit.find("city");
    private final Play play = kit.playText(LEVEL, 77);

    @Test
    void aNumberStaysWhereSuzieStartedAndAteAndWalkingAddsNone() {
        assertThat(play.send("d").messages()).containsExactly("Cheese! That makes 1 of 2. Traps within two steps: 1.");
        play.send("go 1 3");

        assertThat(play.text()).isEqualTo("""
                   0: 1: 2: 3: 4:
                0: 0  1  .  b  .
                1: .  .  .  s  b
                2: .  .  .  .  .
                Moves: 4, par 5
                Cheese: 1 of 2
                Undo steps: 4
                Traps: 1, 0 flagged
                Suzie at: (1, 3)
                A number counts the traps within two steps of it. A diagonal is two.
                """);
    }

    @Test
    void goWalksRoundOtherBoxesAndCountsEachStep() {
        play.send("go (0, 2)");

        assertThat(play.text()).contains("Moves: 4", "Cheese: 0 of 2");
        assertThat(play.send("go 0 4")).isEqualTo(Reply.refused("Every way to (0, 4) leads through a closed box."));
        assertThat(play.send("go 3 0").messages().get(0)).contains("a row from 0 to 2");
    }

    @Test
    void aFlaggedBoxDoesNotOpenAndASatisfiedClueDims() {
        play.transcript("d", "d");
        assertThat(board().cell(0, 1).tone()).isEqualTo(Tone.GOOD);

        play.send("flag right");

        assertThat(board().cell(0, 1).tone()).isEqualTo(Tone.DIM);
        assertThat(play.send("d").kind()).isEqualTo(Reply.Kind.REFUSED);
        assertThat(play.send("go 0 3").messages().get(0)).contains("is flagged");
    }

    @Test
    void aClueIsHighlightedByMoreThanColour() {
        play.send("clue");

        assertThat(board().text()).isEqualTo("s0 B + b .\n+ + . . b\n+ . . . .\n");
    }

    @Test
    void theEndRevealsEveryBox() {
        play.send("go 0 3");

        assertThat(play.status()).isEqualTo(Status.LOST);
        assertThat(play.state(HasEnding.class).ending().scores())
                .extracting(Score::label)
                .containsExactly("Cheese");
        assertThat(board().text()).isEqualTo("0 c . X .\n. . . . c\n. . . . .\n");
    }

    @Test
    void aLossTellsTheSafeStepAndClearsTheHighlight() {
        play.send("hint");

        assertThat(play.send("go 0 3").messages())
                .containsExactly(
                        "Snap! (0, 3) hid a trap, which could not be known yet. But (0, 1) was safe.",
                        "The 0 at (0, 0) means that no trap is near, so (0, 1) holds cheese.");
        assertThat(board().text()).doesNotContain("+", "?");
    }

    @Test
    void aClueCanBeShownStraightAfterAHintAtIt() {
        play.send("hint");

        assertThat(play.send("clue").messages()).containsExactly("Traps among the marked squares around (0, 0): 0.");
        assertThat(play.send("clue").messages()).containsExactly("Nothing is highlighted.");
    }

    @Test
    void aFlagGoesWithABoxThatAnotherJarsCommandOpens() {
        play.send("flag 0 1");
        CityState city = play.state(CityState.class);
        city.move('d');
        city.move('d');

        assertThat(play.send("left")).isEqualTo(Reply.changed());
        assertThat(play.text()).contains("0 flagged");
    }

    @Test
    void aHintPointsAndThenExplainsAndDoesNotTrustAFlag() {
        play.send("flag 0 1");

        assertThat(play.transcript("hint", "hint"))
                .containsSubsequence(
                        "Look at the 0 at (0, 0). Ask again for the reasoning.",
                        "The 0 at (0, 0) means that no trap is near, so (0, 1) holds cheese.");
    }

    @Test
    void citiesThatLookAlikeGetTheSameViewAndTheSameHints() {
        Play other = kit.playText(LEVEL.replace("1 4\n", "0 3\n"), 77);

        // Par is given with the city, like the number of traps.
        assertThat(other.transcript("hint", "hint", "clue").replace("par 3", "par 5"))
                .isEqualTo(play.transcript("hint", "hint", "clue"));
    }

    @ParameterizedTest
    @CsvSource({"easy, 1, 9", "medium, 2, 15", "hard, 3, 15", "hard, 4, 15"})
    void followingTheHintsWins(String world, long seed, int cheese) {
        Play game = kit.play(world, seed);
        for (int turn = 0; turn < 400 && game.status() == Status.PLAYING; turn++) {
            game.send("hint");
            String page;
            do {
                page = game.send("hint").messages().get(0);
            } while (page.endsWith("Ask again for more."));
            String verdict = page.replaceFirst(".*, so ", "");
            List<String> boxes = Pattern.compile("\\(\\d+, \\d+\\)")
                    .matcher(verdict)
                    .results()
                    .map(MatchResult::group)
                    .toList();
            assertThat(game.send((verdict.contains("cheese") ? "go " : "flag ") + boxes.get(0))
                            .kind())
                    .isNotEqualTo(Reply.Kind.REFUSED);
        }

        assertThat(game.status()).isEqualTo(Status.WON);
        assertThat(game.text()).contains("Cheese: " + cheese + " of " + cheese);
    }

    @Test
    void aLaterDaySurvivesASnapshot() throws Exception {
        String week = "1 2\ns b\n1\n1\n0 1\n---\n" + LEVEL;
        Play days = kit.playText(week, 77);
        assertThat(days.transcript("d", "d", "flag 0 3", "hint")).contains("Day 2 of 2 dawns", "Cheese: 2 of 3");
        StringWriter stored = new StringWriter();

        new CitySnapshots().write(days.state(CityPlay.class), stored);
        CityPlay read = new CitySnapshots().read(new StringReader(stored.toString()), week, 77);

        assertThat(read.view().text()).isEqualTo(days.text());
        assertThat(read.sniff().orElseThrow().hintStage()).isEqualTo(1);
    }

    @Test
    void aClassicCityHasNoClues() {
        assertThat(kit.play("classic", 1).send("help").messages())
                .noneMatch(line -> line.contains("hint") || line.contains("flag"));
        assertThat(kit.play("easy", 1).send("help").messages()).anyMatch(line -> line.contains("hint"));
    }

    @Test
    void aClassicDayAmongSniffingOnesSaysThatItHasNoClues() {
        Play mixed = kit.playText(LEVEL.replace("rules sniff", "---") + LEVEL, 1);

        assertThat(mixed.send("hint").messages()).containsExactly("Today's city has the classic rules, with no clues.");
    }

    private Board board() {
        return (Board) play.state(CityPlay.class).view().panels().get(0);
    }
}
