package dev.parlour.core.play.internal;

import static dev.parlour.core.play.internal.Tally.shown;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Reply;
import dev.parlour.core.play.internal.Turn.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaythroughTest {
    private final Tally tally = new Tally();

    @Test
    void theJournalHoldsCommandsAndNotHowTheyWereChosen() throws Exception {
        Playthrough play = tally.play("1", "ONE more", "Add 3", "double", "peek", "add x");

        assertThat(play.journal()).extracting(Entry::line).containsExactly("add 1", "add 1", "add 3", "add 5");
        assertThat(shown(play)).isEqualTo("10");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ad 3|\"Ad 3\" is not a command. Did you mean \"add\"? Type help for the commands.",
                "xyzzy|\"xyzzy\" is not a command. Type help for the commands.",
                "3|\"3\" is not on the menu. Choose a number from 1 to 2. Type help for the commands.",
                "0|\"0\" is not on the menu. Choose a number from 1 to 2. Type help for the commands.",
                "undo 3|\"undo\" takes nothing after it, so \"3\" is too much."
            })
    void whatIsNotUnderstoodIsQuotedBack(String line, String answer) throws Exception {
        assertThat(tally.play().send(line)).isEqualTo(Turn.refused(answer));
    }

    @Test
    void saveLoadAndQuitAreRequests() throws Exception {
        Playthrough play = tally.play();

        assertThat(play.send("SAVE My Town")).isEqualTo(new Turn(Outcome.SAVE, List.of(), "My Town"));
        assertThat(play.send("load x").outcome()).isEqualTo(Outcome.LOAD);
        assertThat(play.send("2").outcome()).isEqualTo(Outcome.QUIT);
    }

    @Test
    void helpListsTheGamesCommandsAndTheHosts() throws Exception {
        assertThat(String.join("\n", tally.play().send("help").messages()))
                .contains("  add                Does add", "  save NAME          Keep");
        assertThat(tally.play().send("help peek").messages()).containsExactly("  peek  Does peek");
    }

    @Test
    void aFinishedGameRefusesItsCommands() throws Exception {
        assertThat(tally.play("add 1000000").send("peek"))
                .isEqualTo(Turn.refused("The game is over. Type undo, restart or quit."));
    }

    @Test
    void aCommandThatThrowsHalfWayCostsNothing() throws Exception {
        tally.add(Tally.JAR, "crash", (sum, input) -> {
            sum.total = 99;
            throw new StackOverflowError();
        });
        Playthrough play = tally.play("add 2");

        Turn turn = play.send("crash");

        assertThat(turn.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(turn.messages().get(0)).contains("StackOverflowError");
        assertThat(shown(play)).isEqualTo("2");
    }

    @Test
    void aMoveWhoseViewThrowsIsTakenBack() throws Exception {
        Playthrough play = tally.play("add 2");

        assertThat(play.send("add -15").messages().get(0)).contains("view()", "unlucky");
        assertThat(shown(play)).isEqualTo("2");
        assertThat(play.journal()).hasSize(1);
    }

    @Test
    void anInterruptedCommandIsCancelledEvenIfItReturns() throws Exception {
        tally.add(Tally.JAR, "slow", (sum, input) -> {
            sum.total = 99;
            Thread.currentThread().interrupt();
            return Reply.changed();
        });
        Playthrough play = tally.play("add 2");

        assertThat(play.send("slow")).isEqualTo(Turn.refused("Cancelled. The game is as it was before."));
        assertThat(shown(play)).isEqualTo("2");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void onlyTheGamesOwnJarMayTakeOverUndo() throws Exception {
        tally.add("addon.jar", "undo", (sum, input) -> Reply.told("The add-on's."));
        assertThat(tally.play("add 1").send("undo").messages()).containsExactly("Undid \"add 1\".");

        tally.add(Tally.JAR, "undo", (sum, input) -> Reply.told("The game's."));
        Playthrough play = tally.play("add 1");
        assertThat(play.send("undo").messages()).containsExactly("The game's.");
        assertThat(play.send("redo").ok()).isFalse();
    }

    @Test
    void clashesAreReportedAndTheGameWins() throws Exception {
        tally.add("addon.jar", "peek", (sum, input) -> Reply.told("The add-on's."));
        tally.add(Tally.JAR, "quit", (sum, input) -> Reply.told("Never."));
        Playthrough play = tally.play();

        assertThat(play.vocabulary().clashes())
                .extracting(Problem::cause)
                .containsExactly(
                        "The command name \"quit\" is already taken by Parlour.",
                        "The command name \"peek\" is already taken by tally.jar.");
        assertThat(play.send("peek").messages()).containsExactly("It is 0.");
    }
}
