package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Link;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapPanelTest {
    static final PlaceMap HOUSE = PlaceMap.of(
            "Map",
            List.of(
                    Place.of("hall", "Hall", 0, 0).current(),
                    Place.of("kitchen", "Kitchen", 0, 1).withClick("east"),
                    Place.of("yard", "Yard", 1, 1),
                    Place.of("attic", "Attic", 1, -1)),
            List.of(
                    Link.of("hall", "east", 0, 1).leadingTo("kitchen").locked(),
                    Link.of("hall", "south-east", 1, 1).leadingTo("yard").oneWay(),
                    Link.of("hall", "up", 0, 0).leadingTo("attic"),
                    Link.of("hall", "down", 0, 0).locked(),
                    Link.of("hall", "north", -1, 0),
                    Link.of("kitchen", "south", 1, 0).leadingTo("yard"),
                    Link.of("yard", "west", 0, -1).leadingTo("attic")));

    @Test
    void showsLocksOneWayLinksUnexploredExitsAndFarLinks() {
        PanelDriver driver = new PanelDriver(View.of(HOUSE, Facts.of(Fact.of("Moves", 3))), 80, 11);
        assertThat(driver.picture()).isEqualTo("""
                ╭─ Map ──────────────────────────────────────────────╮╭────────────────────────╮
                │                          ?                         ││ Moves                3 │
                │                   up 1   │                         │├─ Legend ───────────────┤
                │                   [   @ Hall   ]──#──[  Kitchen   ]││ 1 up to Attic          │
                │                   down#?         ╲          │      ││ 2 west to Attic  @ you │
                │                                   ╲         │      ││ # locked   → one way   │
                │(1)                                 ↘        │      ││ ? unexplored           │
                │[   Attic    ]                      2─[    Yard    ]││                        │
                │(2)                                                 ││                        │
                │                                                    ││                        │
                ╰────────────────────────────────────────────────────╯╰────────────────────────╯
                """);
        assertThat(driver.click(45, 3, false)).isEqualTo(InputResult.send("east"));
    }

    @Test
    void lowCanvasShortensTheLines() {
        assertThat(new PanelDriver(View.of(HOUSE), 56, 9, PanelDriver.BARE, false).picture())
                .isEqualTo("""
                +- Map ------------------------------------------------+
                |                           ?                          |
                |                    up 1   |                          |
                |                    [   @ Hall   ]--#--[  Kitchen   ] |
                |                    down#?         \\          |       |
                | (1)                                 v        |       |
                | [   Attic    ]                      2-[    Yard    ] |
                | (2)                                                  |
                +- 1 up to Attic  2 west to Attic  @ you  # locked ---v+
                """);
    }

    @Test
    void legendLeavesOutSignsThatAreOffTheCanvas() {
        List<Link> ways = List.of(
                Link.of("hall", "north", -1, 0), Link.of("hall", "down", 0, 0).locked());
        View hall =
                View.of(PlaceMap.of("", List.of(Place.of("hall", "Hall", 0, 0).current()), ways));
        assertThat(new PanelDriver(hall, 60, 7).picture()).contains("# locked", "? unexplored");
        assertThat(new PanelDriver(hall, 60, 3).picture()).contains("@ you").doesNotContain("locked", "unexplored");
    }

    @Test
    void longNamesWidenOnlyTheirColumnAndTheEdgeKeepsTheStartOfAName() {
        List<Place> places = List.of(
                Place.of("west", "Umbrella Gallery", 0, -1),
                Place.of("here", "The Counting House", 0, 0).current(),
                Place.of("east", "Yard", 0, 1).withClick("east"));
        PanelDriver driver = new PanelDriver(View.of(PlaceMap.of("", places, List.of())), 54, 3);
        assertThat(driver.picture()).contains("Umbrella…]     [@ The Counting House]     [  Yard");
        assertThat(driver.click(46, 1, false)).isEqualTo(InputResult.send("east"));
    }

    @Test
    void pansOverColumnsThatHaveNoPlace() {
        List<Place> places = List.of(Place.of("near", "Near", 0, 0).current(), Place.of("far", "Far", 0, 8));
        PanelDriver driver = new PanelDriver(View.of(PlaceMap.of("", places, List.of())), 40, 5);
        driver.press("right");
        driver.press("right");
        assertThat(driver.picture()).doesNotContain("Near", "Far");
        driver.press("shift-right");
        assertThat(driver.picture()).contains("Far");
    }

    private static View corridor(int here) {
        List<Place> rooms = IntStream.range(0, 50)
                .mapToObj(i -> Place.of("r" + i, "Room " + i, 0, -i))
                .map(room -> room.column() == -here ? room.current() : room)
                .toList();
        return View.of(PlaceMap.of("", rooms, List.of()));
    }

    @Test
    void pansAwayAndComesBackWhenThePlayerMoves() {
        PanelDriver driver = new PanelDriver(corridor(20), 40, 5);
        driver.press("shift-left");
        assertThat(driver.picture()).contains("Room 28").doesNotContain("Room 20");
        assertThat(driver.show(corridor(21))).contains("@ Room 21");
    }
}
