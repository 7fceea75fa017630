package dev.parlour.adventure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.AdventureState;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.Progress;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Ending;
import dev.parlour.core.Finding;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.TextFiles;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInWorldsTest {
    private final GameKit kit = GameKit.find("adventure");

    @ParameterizedTest
    @CsvSource({"lost-property, 33", "low-water, 59"})
    void itIsProvedAndItsWalkthroughWinsInTheFewestMoves(String world, int fewest) throws Exception {
        List<String> report = new AdventureGame()
                .check(TextFiles.resource(BuiltInWorlds.class, world + ".yaml")).stream()
                        .map(Finding::toString)
                        .toList();
        assertThat(report).hasSize(2);
        assertThat(report.get(0)).contains("A shortest walkthrough has " + fewest + " moves: ");
        assertThat(report.get(1)).endsWith("No state that can be reached is a dead end.");

        Play play = kit.play(world, 0);
        String story = play.transcript(TestWorlds.commandsAfter("moves: ", report.get(0)));

        assertThat(play.status()).isEqualTo(Status.WON);
        assertThat(play.state(HasEnding.class).ending())
                .isEqualTo(Ending.of("The End")
                        .withScore(Score.lowerIsBetter(
                                "Moves", play.state(AdventureState.class).moves())));
        assertThat(story).contains("Nobody could have done it in fewer.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lost-property", "low-water"})
    void allSceneryAnswersToItsNameWhateverIsCarried(String world) {
        WorldDefinition definition =
                kit.play(world, 0).state(AdventurePlay.class).world();
        for (Location place : definition.locations().values()) {
            AdventurePlay adventure = new AdventurePlay(
                    definition,
                    new Progress(
                            place.id(),
                            0,
                            List.of(place.id()),
                            definition.objects().keySet()));
            place.scenery()
                    .forEach(thing -> assertThat(Nouns.matching(thing.name(), adventure.thingsInReach()))
                            .containsExactly(thing));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"lost-property", "low-water"})
    void noDescriptionIsLongerThanFourLinesOfASmallScreen(String world) {
        WorldDefinition definition =
                kit.play(world, 0).state(AdventurePlay.class).world();

        assertThat(Stream.concat(
                        definition.locations().values().stream().map(Location::description),
                        definition.things().flatMap(thing -> Stream.of(thing.description(), thing.detail()))))
                .allSatisfy(text -> assertThat(text).hasSizeLessThanOrEqualTo(4 * 78));
    }
}
