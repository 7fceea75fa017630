package dev.parlour.adventure.internal.rules;

import static dev.parlour.adventure.internal.TestWorlds.LIGHTHOUSE;
import static dev.parlour.adventure.internal.TestWorlds.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.PadKey;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdventureViewTest {
    @Test
    void theMenuMarksTheDirectionsThatLeadSomewhereAndPutsOtherExitsLast() throws Exception {
        assertThat(play(LIGHTHOUSE, "north").choices())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("padKey")
                .containsExactly(
                        Choice.of("North", "north").unavailable(),
                        Choice.of("South (to Jetty)", "south"),
                        Choice.of("East", "east").unavailable(),
                        Choice.of("West", "west").unavailable(),
                        Choice.of("Northeast (locked)", "northeast"),
                        Choice.of("Southeast (unexplored)", "southeast"),
                        Choice.of("Southwest", "southwest").unavailable(),
                        Choice.of("Northwest", "northwest").unavailable(),
                        Choice.of("Look", "look"),
                        Choice.of("Inventory", "inventory"),
                        Choice.of("Quit", "quit"),
                        Choice.of("Down (locked)", "down"),
                        Choice.of("Use…", "use"),
                        Choice.of("Say…", "say"),
                        Choice.of("Hint", "hint"));
    }

    @Test
    void thePlainViewGivesThePlaceItsExitsAndWhatIsCarried() throws Exception {
        assertThat(play(LIGHTHOUSE, "north").view().text()).isEqualTo("""
                Place: Stairs
                Exits: south, northeast (locked), southeast, down (locked)
                Carrying: rope
                """);
    }

    @Test
    void theFactsCountTheMoves() throws Exception {
        assertThat(play(LIGHTHOUSE, "east").view().panels().get(1).text())
                .isEqualTo("Place: Cave\nMoves: 1\nCarrying: rope, brass key, some oil\n");
    }

    @Test
    void theCompassPointsAndLookMakeAPad() throws Exception {
        assertThat(play(LIGHTHOUSE, "north").choices().stream().flatMap(choice -> choice.padKey().stream()))
                .hasSize(9)
                .contains(
                        PadKey.of(1, 0, "S", "Jetty"),
                        PadKey.of(-1, 1, "NE", "locked"),
                        PadKey.of(1, 1, "SE", "?"),
                        PadKey.of(0, 0, "Look", ""));
    }

    @Test
    void anExitToAVisitedPlaceTellsNothingUntilItIsTakenEvenAfterASnapshot() throws Exception {
        AdventureSnapshots snapshots = new AdventureSnapshots();
        StringWriter saved = new StringWriter();
        snapshots.write(play(LIGHTHOUSE, "e", "nw"), saved);
        AdventurePlay adventure = snapshots.read(new StringReader(saved.toString()), LIGHTHOUSE, 0);

        assertThat(adventure.choices().get(1).label()).isEqualTo("South (unexplored)");
        assertThat(adventure.map().text()).doesNotContain("to Jetty").contains("north (unexplored)");
        assertThat(RouteWalker.to(adventure, List.of("jetty")).messages())
                .containsExactly("You know no open way there from here.");

        adventure.go("s");
        assertThat(adventure.choices().get(0).label()).isEqualTo("North (to Stairs)");
    }
}
