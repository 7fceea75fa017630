package dev.parlour.core.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class ViewTest {
    @Test
    void everyPanelHasAPlainForm() {
        View view = View.of(
                Text.of("Story", "Once."),
                Facts.of(Fact.of("Moves", 3)),
                Board.of(2, 2, (row, column) -> Cell.of(row == column ? "x" : ".", "square")),
                PlaceMap.of(
                        "Map",
                        List.of(Place.of("a", "Hall", 0, 0).current(), Place.of("b", "Den", 0, 1)),
                        List.of(
                                Link.of("a", "east", 0, 1).leadingTo("b").oneWay(),
                                Link.of("a", "up", 0, 0).locked())),
                Chart.of("", "days 1 to 3", Series.of("Money", Tone.GOOD, List.of(5L, 9L, 7L))));

        assertThat(view.text()).isEqualTo("""
                Story
                Once.
                Moves: 3
                x .
                . x
                Map
                Hall (you are here): east to Den (one way), up (unexplored) (locked)
                Den
                Money, days 1 to 3: from 5 to 7 (lowest 5, highest 9)
                """);
    }

    @Test
    void aViewMaySupplyItsOwnText() {
        assertThat(View.of(Text.of("long")).withText(() -> "short").text()).isEqualTo("short");
    }

    @Test
    void aMeterStaysBetweenEmptyAndFull() {
        assertThat(Fact.of("", "").withMeter(0, 0).meter()).hasValue(0);
        assertThat(Fact.of("", "").withMeter(9, 4).meter()).hasValue(1);
    }

    @Test
    void aLinkMustLeadToAPlaceOnTheMap() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PlaceMap.of(
                        "",
                        List.of(Place.of("a", "Hall", 0, 0)),
                        List.of(Link.of("a", "east", 0, 1).leadingTo("b"))))
                .withMessage("No place has the id b");
    }
}
