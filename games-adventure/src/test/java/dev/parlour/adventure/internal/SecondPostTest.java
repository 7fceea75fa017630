package dev.parlour.adventure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.proof.LockGraph;
import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import org.junit.jupiter.api.Test;

class SecondPostTest {

    private final Play play = GameKit.find("adventure").play("second-post", 0);

    @Test
    void aTypedWalkthroughWins() {
        String story = play.transcript(TestWorlds.SECOND_POST_WALKTHROUGH.split(",\\s", -1));

        assertThat(play.status()).as(story).isEqualTo(Status.WON);
    }

    @Test
    void tryingEveryNumberWithoutReadingTakesOverTenTimesTheFewestMoves() {
        long fewest = Plan.fromStart(
                        new LockGraph(play.state(AdventurePlay.class).world()))
                .steps()
                .size();

        long moves = MenuPlayer.play(play, 1, 10 * fewest, line -> true);

        assertThat(fewest).isEqualTo(62);
        assertThat(moves).isGreaterThanOrEqualTo(10 * fewest);
        assertThat(play.status()).isEqualTo(Status.PLAYING);
        // The player is slow, not stuck.
        assertThat(play.state(AdventurePlay.class).progress().done()).hasSizeGreaterThan(3);
    }
}
