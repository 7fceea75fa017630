package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Tone;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private final Canvas canvas = new Canvas(6, 1, PanelDriver.FINE);

    @Test
    void regionCutsOffWhatIsPutOutsideIt() {
        canvas.region(2, 0, 3, 1).put(-1, 0, "abcdef", Tone.PLAIN);
        assertThat(PanelDriver.text(canvas)).isEqualTo("  bcd \n");
    }

    @Test
    void wideCharacterIsNeverShownByHalves() {
        canvas.put(1, 0, "猫犬鳥", Tone.PLAIN);
        canvas.put(2, 0, "x", Tone.PLAIN);
        assertThat(PanelDriver.text(canvas)).isEqualTo("  x犬 \n");
        assertThat(PanelDriver.text(canvas.region(0, 0, 4, 1))).isEqualTo("  x \n");
    }

    @Test
    void combiningMarkStaysWithItsLetter() {
        String accented = "e" + Character.toString(0x301) + "t";
        assertThat(canvas.put(0, 0, accented, Tone.PLAIN)).isEqualTo(2);
        assertThat(PanelDriver.text(canvas)).isEqualTo(accented + "    \n");
    }

    @Test
    void noControlCharacterGetsIn() {
        canvas.put(0, 0, "\033[2J\nx", Tone.PLAIN);
        assertThat(PanelDriver.text(canvas)).isEqualTo("?[2J x\n");
    }

    @Test
    void wrapsBetweenWordsByColumnsAndKeepsLineBreaks() {
        assertThat(Canvas.wrap("one two three\n\n猫犬鳥魚馬 overlongword", 7))
                .containsExactly("one two", "three", "", "猫犬鳥", "魚馬", "overlon", "gword");
    }

    @Test
    void themeWithoutColourSendsNone() {
        Canvas bare = new Canvas(4, 1, PanelDriver.BARE);
        bare.put(0, 0, "café", Tone.GOOD);
        assertThat(bare.lines().get(0).toAnsi()).isEqualTo("cafe");
    }
}
