package dev.parlour.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    private static final List<Option> DECLARED = List.of(
            Option.range("depth", "Depth", -2, 9, 4),
            Option.choice("deck", "Deck", List.of("Short", "long"), "long"),
            Option.toggle("wrap", "Wrap", true),
            Option.size("size", "Size", 5, 16, 6, 7));

    @Test
    void anOptionThatIsLeftOutHasItsDefault() {
        Options options = Options.of(DECLARED, Map.of());

        assertThat(options.integer("depth")).isEqualTo(4);
        assertThat(options.text("deck")).isEqualTo("long");
        assertThat(options.isOn("wrap")).isTrue();
        assertThat(List.of(options.rows("size"), options.columns("size"))).containsExactly(6, 7);
    }

    @ParameterizedTest
    @CsvSource({
        "depth, +09, 9",
        "depth, -2, -2",
        "deck, SHORT, Short",
        "wrap, No, off",
        "size, 16 X 05, 16x5",
        "size, 8×9, 8x9"
    })
    void aValueGetsOneSpelling(String name, String typed, String expected) {
        assertThat(Options.of(DECLARED, Map.of(name, typed)).text(name)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "depth, 10, from -2 to 9",
        "depth, 1.000, from -2 to 9",
        "depth, 99999999999999999999, from -2 to 9",
        "deck, '', 'Short, long'",
        "wrap, maybe, on or off",
        "size, 4x8, from 5x5 to 16x16",
        "size, 8, ROWSxCOLUMNS"
    })
    void aBadValueGetsTheAllowedOnes(String name, String typed, String allowed) {
        assertThatThrownBy(() -> Options.of(DECLARED, Map.of(name, typed))).hasMessageContaining(allowed);
    }

    @Test
    void aDefaultMustBeAllowed() {
        assertThatThrownBy(() -> Option.range("depth", "Depth", 1, 3, 4)).hasMessageContaining("from 1 to 3");
    }
}
