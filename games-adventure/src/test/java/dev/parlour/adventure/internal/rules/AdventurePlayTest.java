package dev.parlour.adventure.internal.rules;

import static dev.parlour.adventure.internal.TestWorlds.LIGHTHOUSE;
import static dev.parlour.adventure.internal.TestWorlds.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdventurePlayTest {
    @Test
    void theOpeningTellsTheStoryAndPicksUpWhatLiesAtTheStart() throws Exception {
        AdventurePlay adventure = play(LIGHTHOUSE);

        assertThat(adventure.intro())
                .containsExactly(
                        "The Lighthouse",
                        "Fog, and a ship due at midnight.",
                        "Jetty",
                        "Wet planks.",
                        "You find the rope, and pick it up.",
                        "rope: Tarred.");
        assertThat(adventure.inventory()).containsExactly("rope");
    }

    @Test
    void aResumedPlayOpensAtThePresentLocation() throws Exception {
        assertThat(play(LIGHTHOUSE, "east").intro()).containsExactly("Cave", "Dripping rock.");
    }

    @Test
    void enteringListsTheObjectsAndPicksThemUpOnlyOnce() throws Exception {
        AdventurePlay adventure = play(LIGHTHOUSE);

        assertThat(adventure.go("east"))
                .isEqualTo(Reply.changed(
                        "Cave",
                        "Dripping rock.",
                        "You find the brass key and some oil, and pick them up.",
                        "brass key: Green with salt."));
        assertThat(adventure.look()).containsExactly("Cave", "Dripping rock.");
        adventure.go("northwest");
        assertThat(adventure.go("southeast")).isEqualTo(Reply.changed("Cave", "Dripping rock."));
        assertThat(adventure.inventory()).containsExactly("rope", "brass-key", "oil");
    }

    @ParameterizedTest
    @ValueSource(strings = {"northwest", "NW", "North-West", "north west"})
    void aDirectionMayBeWrittenInAnyUsualWay(String direction) throws Exception {
        assertThat(play(LIGHTHOUSE, "e", direction).location()).isEqualTo("stairs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            west      | There is no way west from here. You can go south, northeast, southeast or down.
            nroth     | "nroth" is not a direction. Did you mean "north"?
            fishing   | "fishing" is not a direction. You can go south, northeast, southeast or down.
            ''        | Go where? You can go south, northeast, southeast or down.
            northeast | The hatch has a brass lock.
            down      | The way down is locked. You need the brass key and some oil.
            """)
    void aRefusalSaysWhyAndChangesNothing(String direction, String reason) throws Exception {
        AdventurePlay adventure = play(LIGHTHOUSE, "north");

        assertThat(adventure.go(direction)).isEqualTo(Reply.refused(reason));
        assertThat(adventure.location()).isEqualTo("stairs");
        assertThat(adventure.moves()).isEqualTo(1);
    }

    @Test
    void theGoalCongratulatesAndEndsThePlay() throws Exception {
        AdventurePlay adventure = play(LIGHTHOUSE, "e", "nw");

        assertThat(adventure.go("ne"))
                .isEqualTo(Reply.changed(
                        "You get through, thanks to the brass key.",
                        "Lamp Room",
                        "Glass on every side.",
                        "The lamp flares.",
                        "Congratulations! You have finished The Lighthouse in 3 moves.",
                        "Nobody could have done it in fewer."));
        assertThat(adventure.status()).isEqualTo(Status.WON);
        assertThat(adventure.choices()).isEmpty();
        assertThat(adventure.go("sw")).isEqualTo(Reply.refused("The adventure is over."));
    }

    @Test
    void aPlayerWithNoWayOutIsToldToUndo() throws Exception {
        AdventurePlay adventure =
                play("{start: a, goal: b, locations: {a: {exits: {d: {to: pit, oneway: true}}}, pit: , b: }}", "d");

        assertThat(adventure.go("up"))
                .isEqualTo(Reply.refused("There is no way up from here. There is no way out: undo your last move."));
    }

    @Test
    void anAddOnLearnsOnlyOfObjectsThatAreCarried() throws Exception {
        AdventurePlay adventure = play(LIGHTHOUSE);

        assertThat(adventure.descriptionOf("rope")).isEqualTo("Tarred.");
        assertThatIllegalArgumentException().isThrownBy(() -> adventure.nameOf("brass-key"));
    }
}
