package dev.parlour.adventure.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.map.Square;
import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LostPropertyTest {
    private final WorldDefinition world;
    private final Collection<Location> locations;

    LostPropertyTest() throws Exception {
        world = TestWorlds.lostProperty();
        locations = world.locations().values();
    }

    @Test
    void itHasBetweenTenAndTwentyLocations() {
        assertThat(locations).hasSizeBetween(10, 20);
    }

    @Test
    void itUsesAllEightCompassDirectionsAndNoOthers() {
        assertThat(exits().map(Exit::direction)).hasSameElementsAs(EnumSet.range(Direction.NORTH, Direction.NORTHWEST));
    }

    @Test
    void itHasExactlyTenObjectsAndEachLiesSomewhere() {
        assertThat(locations)
                .flatExtracting(Location::objects)
                .hasSize(10)
                .containsExactlyInAnyOrderElementsOf(world.objects().keySet());
    }

    @Test
    void oneLocationHasNoObjectsAndOneHasSeveral() {
        assertThat(locations)
                .anyMatch(location -> location.objects().isEmpty())
                .anyMatch(location -> location.objects().size() > 1);
    }

    @Test
    void everyLocationAndThingHasADescriptionOfItsOwn() {
        assertThat(Stream.concat(
                        locations.stream().map(Location::description),
                        world.things().map(Thing::description)))
                .doesNotHaveDuplicates()
                .noneMatch(String::isBlank);
    }

    @Test
    void theGoalNeedsAnObjectAndAtLeastTwoMoreLocksSayWhyTheyHold() {
        Lock goalLock = world.location(world.goal()).lock().orElseThrow();

        assertThat(goalLock.needs()).isNotEmpty();
        assertThat(exits().flatMap(exit -> world.locksOn(exit).stream()).distinct())
                .filteredOn(lock -> lock.hidden().isEmpty())
                .contains(goalLock)
                .hasSizeGreaterThanOrEqualTo(3)
                .noneMatch(lock -> lock.blocked().isBlank());
    }

    @Test
    void itLiesFlatOnAGrid() {
        Map<String, Square> squares = TestWorlds.layoutOf(world);

        for (Location location : locations) {
            for (Exit exit : location.exits()) {
                Direction direction = exit.direction();
                assertThat(squares.get(location.id()).towards(direction, 1))
                        .as("%s of %s", direction, location.id())
                        .isEqualTo(squares.get(exit.to()));
            }
        }
    }

    @Test
    void itHasEveryKindOfPuzzleAndTheWordIsLearntFromAnObject() {
        List<Lock> locks = exits().flatMap(exit -> world.locksOn(exit).stream()).toList();
        List<String> taught =
                world.objects().values().stream().map(Thing::teaches).toList();

        assertThat(locks)
                .anyMatch(lock -> lock.needs().size() > 1)
                .anyMatch(Lock::dark)
                .anyMatch(lock -> !lock.hidden().isEmpty())
                .anyMatch(lock -> !lock.word().isEmpty() && taught.contains(lock.word()));
    }

    @Test
    void itIsWonByMenuNumbersAloneAndTheFirstElevenNeverChange() {
        Play play = GameKit.find("adventure").play("lost-property", 0);
        List<String> fixed = commands(play).subList(0, 11);
        List<String> story = new ArrayList<>();

        for (String number : "1 4 7 5 3 3 6 8 4 1 8 2 3 1 15 16 12 1 3 4 2 2 5 3 7 3 12 2 1 4 4 1 1 4".split(" ", -1)) {
            assertThat(commands(play)).startsWith(fixed.toArray(String[]::new));
            Reply reply = play.send(number);
            assertThat(reply.kind())
                    .as("%s", reply)
                    .isEqualTo(number.equals("16") ? Reply.Kind.NOTED : Reply.Kind.CHANGED);
            story.addAll(reply.messages());
        }

        AdventurePlay adventure = play.state(AdventurePlay.class);
        assertThat(adventure.status()).isEqualTo(Status.WON);
        assertThat(adventure.inventory()).hasSize(10);
        assertThat(adventure.progress().visited()).hasSameSizeAs(locations);
        assertThat(story)
                .endsWith(
                        world.victory(),
                        "Congratulations! You have finished Lost Property in 33 moves.",
                        "Nobody could have done it in fewer.");
    }

    private static List<String> commands(Play play) {
        return play.choices().stream().map(Choice::command).toList();
    }

    private Stream<Exit> exits() {
        return locations.stream().flatMap(location -> location.exits().stream());
    }
}
