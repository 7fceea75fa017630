package dev.parlour.core.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuggestionsTest {
    private static final List<String> KNOWN = List.of("attack", "go", "look", "examine", "add");

    @ParameterizedTest
    @CsvSource({"exmaine, examine", "examin, examine", "lpok, look", "attock, attack", "ad, add"})
    void aSlipGetsASuggestion(String typed, String meant) {
        assertThat(Suggestions.suggestion(typed, KNOWN)).isEqualTo(" Did you mean \"" + meant + "\"?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"attach", "no", "cook"})
    void anotherWordGetsNone(String typed) {
        assertThat(Suggestions.suggestion(typed, KNOWN)).isEmpty();
    }
}
