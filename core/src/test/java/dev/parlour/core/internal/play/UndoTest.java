package dev.parlour.core.internal.play;

import static dev.parlour.core.internal.play.TallyGame.shown;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest {
    private final TallyGame tally = new TallyGame();

    @Test
    void undoAndRedoNameTheCommand() throws Exception {
        Playthrough play = tally.play("add 1", "add 2");

        assertThat(play.send("undo").texts()).containsExactly("Undid \"add 2\".");
        assertThat(shown(play)).isEqualTo("1");
        assertThat(play.send("redo").texts()).containsExactly("Redid \"add 2\".");
        assertThat(shown(play)).isEqualTo("3");
    }

    @Test
    void aMoveForgetsWhatWasUndoneButANoteDoesNot() throws Exception {
        assertThat(tally.play("add 1", "undo", "add 2").canRedo()).isFalse();
        assertThat(shown(tally.play("add 1", "undo", "shout", "redo"))).isEqualTo("1!");
    }

    @Test
    void aNoteIsNoStep() throws Exception {
        assertThat(tally.play("shout").send("undo")).isEqualTo(Turn.refused("There is nothing to undo."));
        assertThat(shown(tally.play("add 1", "add 2", "shout", "undo"))).isEqualTo("1");
    }

    @Test
    void aRunOfTicksIsOneStep() throws Exception {
        Playthrough play = tally.play("tick", "add 1", "tick", "shout", "tick", "tick");

        assertThat(play.send("undo").texts()).containsExactly("Undid 3 steps of the clock.");
        assertThat(shown(play)).isEqualTo("11");
    }

    @Test
    void aRestartCanBeUndoneEvenAfterTheEnd() throws Exception {
        assertThat(shown(tally.play("add 1000000", "restart", "add 1"))).isEqualTo("1");
        assertThat(shown(tally.play("add 5", "restart", "undo"))).isEqualTo("5");
    }

    @Test
    void snapshotsKeepUndoShortAfterAHundredThousandCommands() throws Exception {
        tally.offersSnapshots = true;
        Playthrough play = tally.play();
        for (int i = 0; i < 100_000; i++) {
            play.send("add 1");
        }
        tally.runs = 0;

        play.send("undo");

        assertThat(shown(play)).isEqualTo("99999");
        assertThat(tally.runs).isLessThanOrEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anyWalkThroughHistoryMatchesAStackOfStates(long seed) throws Exception {
        tally.offersSnapshots = true;
        Playthrough play = tally.play();
        Deque<Integer> past = new ArrayDeque<>(List.of(0));
        Deque<Integer> future = new ArrayDeque<>();
        Dice dice = Dice.of(seed);
        for (int i = 0; i < 2000; i++) {
            int roll = dice.nextInt(20);
            if (roll < 10) {
                play.send(roll == 0 ? "restart" : "add " + roll);
                past.push(roll == 0 ? 0 : past.element() + roll);
                future.clear();
            } else if (roll < 15 && play.send("undo").ok()) {
                future.push(past.pop());
            } else if (roll >= 15 && roll < 18 && play.send("redo").ok()) {
                past.push(future.pop());
            } else {
                assertThat(play.recording().snapshots().isEmpty())
                        .isEqualTo(play.journal().isEmpty());
            }
            assertThat(shown(play)).isEqualTo(past.element().toString());
        }
    }
}
