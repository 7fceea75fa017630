package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class ScreenDiffTest {
    private final ScreenDiff diff = new ScreenDiff();

    @Test
    void onlyChangedRowsAreWrittenAndLinesStayLines() {
        assertThat(diff.to(frame("one", "two"))).contains("one", "two");
        assertThat(diff.to(frame("one", "├─┤"))).isEqualTo("\033[?25l\033[2;1H├─┤");
        assertThat(diff.to(frame("one", "├─┤"))).isEmpty();
    }

    private static Screen.Image frame(String... rows) {
        return new Screen.Image(
                new Screen.Size(3, 2),
                Stream.of(rows).map(AttributedString::new).toList(),
                -1);
    }
}
