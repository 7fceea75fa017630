package dev.parlour.adventure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.proof.LockGraph;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersAloneTest {
    @ParameterizedTest
    @ValueSource(strings = {"lost-property", "low-water", "second-post", "generated"})
    void everyWorldIsWonInTheFewestMovesByNumbersAlone(String world) {
        Play play = GameKit.find("adventure").play(world, 5);
        List<Plan.Step> steps = Plan.fromStart(
                        new LockGraph(play.state(AdventurePlay.class).world()))
                .steps();

        for (Plan.Step step : steps) {
            menuPath(play.state(AdventurePlay.class), step.move()).forEach(line -> MenuPlayer.choose(play, line));
        }

        assertThat(play.status()).isEqualTo(Status.WON);
        assertThat(play.state(AdventurePlay.class).moves()).isEqualTo(steps.size());
    }

    /** Returns the command lines of the choices that make a move, from the main menu down. */
    private static List<String> menuPath(AdventurePlay play, Plan.Move move) {
        return switch (move.kind()) {
            case GO -> List.of(move.subject());
            case EXAMINE -> List.of("examine " + noun(play, move.subject()));
            case SAY -> List.of("say", "say " + move.subject());
            case DO -> menuPath(play, play.world().action(move.subject()));
        };
    }

    private static List<String> menuPath(AdventurePlay play, Action action) {
        if (action.isBareVerb()) {
            return action.word().isEmpty()
                    ? List.of("do", "do " + action.verbs().get(0))
                    : List.of("say", "say " + action.word());
        }
        List<String> nouns = action.named().stream().map(id -> noun(play, id)).toList();
        String use = "use " + nouns.get(nouns.size() - 1);
        return List.of("use", use + " on", nouns.size() == 1 ? use : use + " on " + nouns.get(0));
    }

    private static String noun(AdventurePlay play, String id) {
        return Nouns.unambiguousName(play.world().thing(id), play.thingsInReach());
    }
}
