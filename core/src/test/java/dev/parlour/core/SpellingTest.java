package dev.parlour.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @ParameterizedTest
    @CsvSource({"nroth,north", "LOK,look", "invetnroy,inventory", "inv,inventory", "xyzzy,", "x,", "banana,"})
    void onlyACloseWordIsSuggested(String typed, String meant) {
        assertThat(Spelling.nearest(typed, List.of("n", "north", "look", "inventory"))
                        .orElse(null))
                .isEqualTo(meant);
    }
}
