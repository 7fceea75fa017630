package dev.parlour.launcher.system;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTest {
    @Test
    void onlyTheLineFeedSurvivesOfTheControlCharacters() {
        assertThat(Printable.of("a\tb\r\n\u0007\u202E")).isEqualTo("a b\n??");
    }

    @Test
    void anAsciiTerminalGetsLookAlikes() {
        assertThat(Printable.in(US_ASCII, "Suzie’s café, 3 × 4 m² 猫")).isEqualTo("Suzie's cafe, 3 x 4 m2 ?");
    }
}
