package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jline.utils.AttributedStyle.DEFAULT;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PaletteTest {
    @Test
    void theEnvironmentChoosesAndNoColorWins() {
        assertThat(Palette.of(Map.of("NO_COLOR", "1", "COLORTERM", "truecolor")))
                .isEqualTo(Palette.NONE);
        assertThat(Palette.of(Map.of("NO_COLOR", "", "COLORTERM", "24bit"))).isEqualTo(Palette.TRUE_COLOR);
        assertThat(Palette.of(Map.of("TERM", "xterm-256color"))).isEqualTo(Palette.INDEXED);
        assertThat(Palette.of(Map.of("TERM", "xterm"))).isEqualTo(Palette.SIXTEEN);
    }

    @Test
    void sixteenColoursTellARackItsHolesAndItsDiscsApart() {
        assertThat(List.of(0x1F5FD6, 0x0E1C40, 0xE5383B, 0xFFD23F))
                .map(rgb -> Palette.SIXTEEN.background(DEFAULT, rgb))
                .containsExactly(
                        DEFAULT.background(4), DEFAULT.background(0), DEFAULT.background(9), DEFAULT.background(11));
    }

    @Test
    void inkThatCannotBeReadBecomesBlackOrWhite() {
        assertThat(Palette.TRUE_COLOR.writing(0xC81E1E, 0xFFFFFF))
                .isEqualTo(DEFAULT.backgroundRgb(0xFFFFFF).foregroundRgb(0xC81E1E));
        assertThat(Palette.TRUE_COLOR.writing(0xC81E1E, 0x800000))
                .isEqualTo(DEFAULT.backgroundRgb(0x800000).foregroundRgb(0xFFFFFF));
        assertThat(Palette.NONE.writing(0xC81E1E, 0x800000)).isEqualTo(DEFAULT);
    }
}
