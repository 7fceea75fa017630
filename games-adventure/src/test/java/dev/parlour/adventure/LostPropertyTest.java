package dev.parlour.adventure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.Layout.Square;
import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LostPropertyTest {
    private final Atlas atlas;
    private final Collection<Location> locations;

    LostPropertyTest() throws Exception {
        atlas = Plays.lostProperty();
        locations = atlas.locations().values();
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
                .containsExactlyInAnyOrderElementsOf(atlas.objects().keySet());
    }

    @Test
    void oneLocationHasNoObjectsAndOneHasSeveral() {
        assertThat(locations)
                .anyMatch(location -> location.objects().isEmpty())
                .anyMatch(location -> location.objects().size() > 1);
    }

    @Test
    void everyLocationAndObjectHasADescriptionOfItsOwn() {
        assertThat(Stream.concat(
                        locations.stream().map(Location::description),
                        atlas.objects().values().stream().map(Thing::description)))
                .doesNotHaveDuplicates()
                .noneMatch(String::isBlank);
    }

    @Test
    void theGoalNeedsAnObjectAndAtLeastTwoMoreLocksSayWhyTheyHold() {
        Lock goalLock = atlas.location(atlas.goal()).lock().orElseThrow();

        assertThat(goalLock.needs()).isNotEmpty();
        assertThat(exits().flatMap(exit -> atlas.locksOn(exit).stream()).distinct())
                .contains(goalLock)
                .hasSizeGreaterThanOrEqualTo(3)
                .noneMatch(lock -> lock.blocked().isBlank());
    }

    @Test
    void itLiesFlatOnAGrid() {
        Map<String, Square> squares = Layout.of(atlas, atlas.locations().keySet());

        for (Location location : locations) {
            for (Exit exit : location.exits()) {
                Direction direction = exit.direction();
                assertThat(squares.get(location.id()).plus(direction.rowStep(), direction.columnStep()))
                        .as("%s of %s", direction, location.id())
                        .isEqualTo(squares.get(exit.to()));
            }
        }
    }

    @Test
    void itIsWonByMenuNumbersAlone() {
        Journey journey = Journey.begin(atlas);
        List<String> menu = journey.choices().stream().map(Choice::command).toList();
        List<String> story = new ArrayList<>();

        for (char number : "1475336841823537344114".toCharArray()) {
            assertThat(journey.choices()).extracting(Choice::command).isEqualTo(menu);
            Reply reply = journey.go(menu.get(number - '1'));
            assertThat(reply.kind()).as("%s", reply).isEqualTo(Reply.Kind.CHANGED);
            story.addAll(reply.messages());
        }

        assertThat(journey.status()).isEqualTo(Status.WON);
        assertThat(journey.inventory()).hasSize(10);
        assertThat(journey.progress().visited()).hasSameSizeAs(locations);
        assertThat(story)
                .endsWith(
                        atlas.victory(),
                        "Congratulations! You have finished Lost Property in 22 moves.",
                        "Nobody could have done it in fewer.");
    }

    @Test
    void itCanBeWonFromEveryPositionThatAPlayerCanReach() {
        record Position(String location, Set<String> carried) {}
        Position start =
                new Position(atlas.start(), Set.copyOf(Journey.begin(atlas).inventory()));
        Map<Position, List<Position>> predecessors = new HashMap<>(Map.of(start, new ArrayList<>()));
        Deque<Position> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Position from = open.remove();
            for (String direction : Direction.words()) {
                Journey journey = new Journey(atlas, new Progress(from.location(), 0, List.of(), from.carried()));
                journey.go(direction);
                Position to = new Position(journey.location(), Set.copyOf(journey.inventory()));
                if (predecessors.putIfAbsent(to, new ArrayList<>()) == null) {
                    open.add(to);
                }
                predecessors.get(to).add(from);
            }
        }

        Set<Position> winnable = new HashSet<>();
        predecessors.keySet().stream()
                .filter(position -> position.location().equals(atlas.goal()))
                .forEach(open::add);
        while (!open.isEmpty()) {
            Position position = open.remove();
            if (winnable.add(position)) {
                open.addAll(predecessors.get(position));
            }
        }

        assertThat(winnable).isEqualTo(predecessors.keySet());
    }

    private Stream<Exit> exits() {
        return locations.stream().flatMap(location -> location.exits().stream());
    }
}
