package dev.parlour.adventure.internal.map;

import static dev.parlour.adventure.internal.TestWorlds.LIGHTHOUSE;
import static dev.parlour.adventure.internal.TestWorlds.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import org.junit.jupiter.api.Test;

class AutomapTest {
    @Test
    void theMapShowsOnlyVisitedPlacesAndEachPassageOnce() throws Exception {
        assertThat(map(play(LIGHTHOUSE, "north")).text()).isEqualTo("""
                Jetty: north to Stairs, east (unexplored)
                Stairs (you are here): northeast (unexplored) (locked), southeast (unexplored), down (unexplored) (locked)
                """);
    }

    @Test
    void theMapMarksAOneWayExitOnceItIsExplored() throws Exception {
        assertThat(map(play(LIGHTHOUSE, "east")).text()).contains("east to Cave (one way)");
    }

    @Test
    void placesLieWhereTheirDirectionsSay() throws Exception {
        assertThat(map(play(LIGHTHOUSE, "east", "northwest")).places())
                .extracting(Place::id, Place::row, Place::column)
                .containsExactly(tuple("jetty", 0, 0), tuple("cave", 0, 1), tuple("stairs", -1, 0));
    }

    @Test
    void placesNeverShareASquareWhereTheGeographyIsNotFlat() throws Exception {
        String world = """
                start: a
                goal: z
                locations:
                  a: {exits: {east: b}}
                  b: {exits: {north: c}}
                  c: {exits: {southwest: d}}
                  d: {exits: {up: e}}
                  e:
                  z:
                """;

        assertThat(map(play(world, "e", "n", "sw", "u")).places())
                .extracting(Place::row, Place::column)
                .containsExactly(tuple(0, 0), tuple(0, 1), tuple(-1, 1), tuple(1, -1), tuple(0, -1));
    }

    @Test
    void aPlaceDownstairsLeavesRoomForWhatLiesNorth() throws Exception {
        String world = "{start: a, locations: {a: {exits: {north: b, down: c}}, b: , c: }}";

        assertThat(map(play(world, "d")).places())
                .extracting(Place::id, Place::row, Place::column)
                .containsExactly(tuple("a", 0, 0), tuple("c", 1, 0));
    }

    @Test
    void anUpperFloorKeepsItsShapeBesideTheLowerOne() throws Exception {
        String world = """
                start: hall
                locations:
                  hall: {exits: {south: porch, east: den, up: landing}}
                  landing: {exits: {south: bath, east: nursery}}
                  porch:
                  den:
                  bath:
                  nursery:
                """;

        assertThat(map(play(world, "u", "s", "n", "e")).places())
                .extracting(Place::id, Place::row, Place::column)
                .containsExactly(
                        tuple("hall", 0, 0), tuple("landing", 1, 1), tuple("bath", 2, 1), tuple("nursery", 1, 2));
    }

    @Test
    void aHiddenWayMovesNothingOnTheMap() throws Exception {
        String world = "{start: a, locations: {a: {scenery: {rug: }, exits: {%s up: c}}, b: , c: }}";

        assertThat(map(play(world.formatted("north: {to: b, hidden: rug},"), "u")))
                .usingRecursiveComparison()
                .isEqualTo(map(play(world.formatted(""), "u")));
    }

    private static PlaceMap map(AdventurePlay adventure) {
        return (PlaceMap) adventure.view().panels().get(0);
    }
}
