package dev.parlour.launcher.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EchoNamesTest {
    @Test
    void idsInClicksAreShownAsNamesAndOtherLinesAsTheyAre() {
        Place hall = Place.of("r1", "Great Hall", 0, 0).withClick("go to #r1");
        EchoNames names = EchoNames.of(
                List.of(Choice.of("Ring the bell", "do #a7"), Choice.of("North (locked)", "north")),
                View.of(PlaceMap.of("Map", List.of(hall), List.of())));

        assertThat(Stream.of("go to #r1", "do #a7", "north").map(names::echo))
                .containsExactly("go to Great Hall", "Ring the bell", "north");
    }
}
