package dev.parlour.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.core.Finding;
import dev.parlour.core.Status;
import dev.parlour.core.TextFiles;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldsTest {
    private final GameKit kit = GameKit.find("adventure");

    @ParameterizedTest
    @CsvSource({"lost-property, 33", "low-water, 59"})
    void itIsProvedAndItsWalkthroughWinsInTheFewestMoves(String world, int fewest) throws Exception {
        List<String> report = new Adventure.Engine()
                .check(TextFiles.resource(Adventure.class, world + ".yaml")).stream()
                        .map(Finding::toString)
                        .toList();
        assertThat(report).hasSize(2);
        assertThat(report.get(0)).contains("A shortest walkthrough has " + fewest + " moves: ");
        assertThat(report.get(1)).endsWith("No state that can be reached is a dead end.");

        Play play = kit.play(world, 0);
        String story = play.transcript(Plays.commandsAfter("moves: ", report.get(0)));

        assertThat(play.status()).isEqualTo(Status.WON);
        assertThat(story).contains("Nobody could have done it in fewer.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lost-property", "low-water"})
    void allSceneryAnswersToItsNameWhateverIsCarried(String world) {
        Atlas atlas = kit.play(world, 0).state(Journey.class).atlas();
        for (Location place : atlas.locations().values()) {
            Journey journey = new Journey(
                    atlas,
                    new Progress(
                            place.id(), 0, List.of(place.id()), atlas.objects().keySet()));
            place.scenery()
                    .forEach(thing -> assertThat(new Scope(journey).thingsCalled(thing.name()))
                            .containsExactly(thing));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"lost-property", "low-water"})
    void noDescriptionIsLongerThanFourLinesOfASmallScreen(String world) {
        Atlas atlas = kit.play(world, 0).state(Journey.class).atlas();

        assertThat(Stream.concat(
                        atlas.locations().values().stream().map(Location::description),
                        atlas.things().flatMap(thing -> Stream.of(thing.description(), thing.detail()))))
                .allSatisfy(text -> assertThat(text).hasSizeLessThanOrEqualTo(4 * 78));
    }
}
