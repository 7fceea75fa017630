package dev.parlour.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.parlour.core.testing.RaceGame.Flaw;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConformanceTest {
    @Test
    void aSoundGamePasses() {
        assertThatCode(new RaceGame(Flaw.NONE).kit()::checkConformance).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource({
        "WORLD_DOES_NOT_START, every world starts",
        "WORLD_IGNORES_SEED, the same seed gives the same views",
        "SHARED_DICE, the same seed gives the same views",
        "REFUSAL_MOVES, refusals and queries change nothing",
        "QUERY_ROLLS_THE_DICE, refusals and queries change nothing",
        "VIEW_ROLLS_THE_DICE, a replay gives the same state",
        "SNAPSHOT_LOSES_PLACE, a snapshot gives the same state and the same future",
        "SNAPSHOT_LOSES_DICE, a snapshot gives the same state and the same future",
        "UNKNOWN_CHOICE, every choice is a known command",
        "TAKES_A_HOST_WORD, no two commands share a name",
        "THROWS_ON_NONSENSE, nonsense arguments are refused without an exception",
        "ACCEPTS_NONSENSE, nonsense arguments are refused without an exception",
        "VIEW_THROWS_LATE, a game neither throws nor returns null",
        "LOOKING_REOPENS, a finished game stays finished",
        "SNAPSHOT_REOPENS, a finished game stays finished"
    })
    void eachFlawIsCaughtUnderItsOwnRule(Flaw flaw, String rule) {
        assertThatThrownBy(new RaceGame(flaw).kit()::checkConformance)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Race (race) breaks the rule that " + rule + ".\n")
                .hasMessageContaining("To reproduce it: parlour play race track --seed ");
    }

    @Test
    void thePrintedSeedAndCommandsReproduceTheFailure() {
        GameKit kit = new RaceGame(Flaw.VIEW_THROWS_LATE).kit();
        String message = catchThrowable(kit::checkConformance).getMessage();
        long seed = Long.parseLong(message.replaceFirst("(?s).*--seed (\\d+).*", "$1"));
        List<String> lines =
                message.substring(message.indexOf("then type:")).lines().skip(1).toList();

        Play play = kit.play("track", seed);
        lines.subList(0, lines.size() - 1).forEach(play::send);

        assertThat(lines).hasSizeGreaterThan(5);
        assertThatThrownBy(() -> play.send(lines.get(lines.size() - 1))).hasMessageContaining("too far");
    }
}
