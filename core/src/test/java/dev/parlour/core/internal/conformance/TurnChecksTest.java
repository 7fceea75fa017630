package dev.parlour.core.internal.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.parlour.core.Input;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.conformance.CardGame.Flaw;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TurnChecksTest {
    private static int check(Flaw flaw) {
        CardGame game = new CardGame(flaw);
        return Conformance.check(game.entry(flaw == Flaw.ONE_LEVEL_FAILS ? game.new Deals() : game.new Deal()));
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "ONLY_THE_DIE_IS_HIDDEN"})
    void aSoundGamePasses(Flaw flaw) {
        assertThat(check(flaw)).isGreaterThan(48);
    }

    @ParameterizedTest
    @CsvSource({
        "LISTS_A_REFUSED_MOVE, MOVES, no command accepts it",
        "REWRITES_A_MOVE, MOVES, means something else",
        "RUNS_OUT_OF_MOVES, MOVES, moves() is empty",
        "THIRD_PLAYER_MOVES, SEATS, toMove() names player 2",
        "THIRD_PLAYER_WINS, SEATS, The ending names player 2",
        "THIRD_PLAYER_SCORES, SEATS, A score names player 2",
        "RENAMES_A_SEAT, SEATS, players() changed",
        "COPY_LOSES_POINTS, COPY, A copy",
        "COPY_LOSES_THE_DIE, COPY, A copy diverged",
        "COPY_SHARES_HANDS, COPY, changed the original",
        "COPY_SHARES_THE_DIE, COPY, diverged",
        "GUESS_DEALS_OWN_HAND, GUESS, North can tell",
        "VIEW_LEAKS, GUESS, North can tell",
        "LABEL_LEAKS, GUESS, a hand[",
        "INTRO_LEAKS, GUESS, Lay a card.[",
        "CHOICE_LEAKS, GUESS, North can tell",
        "GUESS_IS_A_COPY, RANDOMIZED_GUESS, can cheat",
        "LARGEST_HAND_FAILS, OPTIONS, parlour play cards deal --seed 1 --set hand=10",
        "ONE_LEVEL_FAILS, STARTS, parlour play cards deals-333 --seed 1",
        "BOT_CHEATS, BOT, The bot first chose"
    })
    void eachFlawIsCaughtUnderItsOwnRule(Flaw flaw, ContractRule rule, String detail) {
        assertThatThrownBy(() -> check(flaw))
                .hasMessageStartingWith("Cards (cards) breaks the rule that " + rule.sentence + ".\n")
                .hasMessageContaining(detail);
    }

    @Test
    void thePrintedLinesAreThoseOfEverySeatAndEndWithTheRefusedMove() throws Exception {
        String message = catchThrowable(() -> check(Flaw.LISTS_A_REFUSED_MOVE)).getMessage();
        List<String> lines = message.substring(message.indexOf("then type:"))
                .lines()
                .skip(1)
                .map(String::strip)
                .toList();
        CardGame game = new CardGame(Flaw.LISTS_A_REFUSED_MOVE);
        GameEntry entry = game.entry(game.new Deal());
        CardGame.Table table = game.start("6", 1);

        lines.stream()
                .filter(line -> !line.equals("continue"))
                .forEach(line -> entry.commands().get(0).run(table, Input.of(line)));

        assertThat(message).contains("parlour play cards deal --seed 1 --players human,human, then type:");
        assertThat(lines)
                .startsWith("continue")
                .endsWith("lay 99")
                .filteredOn("continue"::equals)
                .hasSize(4);
        assertThat(table.moves()).contains("lay 99");
    }

    @Test
    void mostLevelsOfALargePackAreOnlyStarted() {
        CardGame game = new CardGame(Flaw.NONE);

        assertThat(Conformance.check(game.entry(game.new Deals()))).isLessThan(1000);
        assertThat(game.starts).isBetween(500, 600);
    }
}
