package dev.parlour.core.internal.play;

import static dev.parlour.core.internal.play.TallyGame.shown;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.play.Turn.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaythroughTest {
    private final TallyGame tally = new TallyGame();

    @Test
    void theJournalHoldsCommandsAndNotHowTheyWereChosen() throws Exception {
        Playthrough play = tally.play("1", "ONE more", "Add 3", "double", "peek", "add x");

        assertThat(play.journal()).extracting(JournalEntry::line).containsExactly("add 1", "add 1", "add 3", "add 5");
        assertThat(shown(play)).isEqualTo("10");
    }

    @Test
    void aChoiceIsRewrittenAsItsCommandWouldBeIfTyped() throws Exception {
        Playthrough play = tally.play("add 4");
        List<Choice> menu = List.of(Choice.of("Twice as much", "double"));

        play.send("1", menu);
        play.send("twice as much", menu);

        assertThat(play.journal()).extracting(JournalEntry::line).containsExactly("add 4", "add 4", "add 8");
    }

    @Test
    void helpIsATableOfUsages() throws Exception {
        assertThat(tally.play().send("help save").messages())
                .containsExactly(
                        new Message.Table(List.of(new Message.Table.Row("save NAME", "Keep the game under a name"))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ad 3|\"Ad 3\" is not a command. Did you mean \"add\"? Type help for the commands.",
                "xyzzy|\"xyzzy\" is not a command. Type help for the commands.",
                "3|\"3\" is not on the menu. Choose a number from 1 to 2. Type help for the commands.",
                "0|\"0\" is not on the menu. Choose a number from 1 to 2. Type help for the commands.",
                "undo 3|\"undo\" takes no arguments. Remove \"3\"."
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
        assertThat(String.join("\n", tally.play().send("help").texts()))
                .contains("  add                Does add", "  save NAME          Keep");
        assertThat(tally.play().send("help peek").texts()).containsExactly("  peek  Does peek");
    }

    @Test
    void aFinishedGameRefusesItsCommands() throws Exception {
        assertThat(tally.play("add 1000000").send("peek"))
                .isEqualTo(Turn.refused("The game is over. Type undo, restart or quit."));
    }

    @Test
    void aFinishedGameTakesAReadOnlyCommandAndReplaysIt() throws Exception {
        Playthrough play = tally.play("add 1000000", "shout", "restart", "undo");

        assertThat(shown(play)).isEqualTo("1000000!");
    }

    @Test
    void aCommandThatThrowsHalfWayCostsNothing() throws Exception {
        tally.add(TallyGame.JAR, "crash", (sum, input) -> {
            sum.total = 99;
            throw new StackOverflowError();
        });
        Playthrough play = tally.play("add 2");

        Turn turn = play.send("crash");

        assertThat(turn.outcome()).isEqualTo(Outcome.FAILED);
        assertThat(turn.texts().get(0)).contains("StackOverflowError");
        assertThat(shown(play)).isEqualTo("2");
    }

    @Test
    void aMoveWhoseViewThrowsIsTakenBack() throws Exception {
        Playthrough play = tally.play("add 2");

        assertThat(play.send("add -15").texts().get(0)).contains("view()", "unlucky");
        assertThat(shown(play)).isEqualTo("2");
        assertThat(play.journal()).hasSize(1);
    }

    @Test
    void anInterruptedCommandIsCancelledEvenIfItReturns() throws Exception {
        tally.add(TallyGame.JAR, "slow", (sum, input) -> {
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
        assertThat(tally.play("add 1").send("undo").texts()).containsExactly("Undid \"add 1\".");

        tally.add(TallyGame.JAR, "undo", (sum, input) -> Reply.told("The game's."));
        Playthrough play = tally.play("add 1");
        assertThat(play.send("undo").texts()).containsExactly("The game's.");
        assertThat(play.send("redo").ok()).isFalse();
    }

    @Test
    void clashesAreReportedAndTheGameWins() throws Exception {
        tally.add("addon.jar", "peek", (sum, input) -> Reply.told("The add-on's."));
        tally.add(TallyGame.JAR, "quit", (sum, input) -> Reply.told("Never."));
        Playthrough play = tally.play();

        assertThat(play.vocabulary().clashes())
                .extracting(Problem::cause)
                .containsExactly(
                        "The command name \"quit\" is already taken by Parlour.",
                        "The command name \"peek\" is already taken by tally.jar.");
        assertThat(play.send("peek").texts()).containsExactly("It is 0.");
    }
}
