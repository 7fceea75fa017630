package dev.parlour.adventure.internal.rules;

import static dev.parlour.adventure.internal.TestWorlds.LIGHTHOUSE;
import static dev.parlour.adventure.internal.TestWorlds.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import org.junit.jupiter.api.Test;

class AdventureViewTest {
    @Test
    void theMenuMarksTheDirectionsThatLeadSomewhereAndPutsOtherExitsLast() throws Exception {
        assertThat(play(LIGHTHOUSE, "north").choices())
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
                        Choice.of("Say…", "say"));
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
}
