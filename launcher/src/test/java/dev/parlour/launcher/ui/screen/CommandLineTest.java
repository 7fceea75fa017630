package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommandLineTest {
    private final CommandLine line = new CommandLine();

    @Test
    void editsByWholeCharactersAndWords() {
        press("g", "o", " ", "😀", "x", "left", "backspace");
        assertThat(line.text()).isEqualTo("go x");
        press("end", "ctrl-w");
        assertThat(line.text()).isEqualTo("go ");
    }

    @Test
    void historyKeepsTheLineBeingTyped() {
        press("a");
        line.take();
        press("b", "up");
        assertThat(line.text()).isEqualTo("a");
        press("up", "ctrl-n");
        assertThat(line.text()).isEqualTo("b");
    }

    @Test
    void completesAsFarAsTheWordsAgree() {
        List<String> words = List.of("redo", "restart", "undo");
        press("R");
        assertThat(line.complete(words)).containsExactly("redo", "restart");
        assertThat(line.text()).isEqualTo("re");
        press("s");
        assertThat(line.complete(words)).isEmpty();
        assertThat(line.text()).isEqualTo("restart ");
    }

    private void press(String... keys) {
        Stream.of(keys).map(InputEvent.Key::new).forEachOrdered(line::edit);
    }
}
