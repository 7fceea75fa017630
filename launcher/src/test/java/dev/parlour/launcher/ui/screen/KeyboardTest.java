package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.internal.play.Playthrough;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    @Test
    void namesTheKeysOfEveryCommonTerminal() throws IOException {
        assertThat(read("\033[A\033OB\033[1;2C\033[Z\033[5~\033[3~\033[1~\r\t\177\020é😀\033"))
                .containsExactlyElementsOf(Stream.of(
                                "up",
                                "down",
                                "shift-right",
                                "backtab",
                                "pageup",
                                "delete",
                                "home",
                                "enter",
                                "tab",
                                "backspace",
                                "ctrl-p",
                                "é",
                                "😀",
                                "escape")
                        .map(InputEvent.Key::new)
                        .toList());
    }

    @Test
    void escapeIsKeptWhateverFollowsIt() throws IOException {
        assertThat(read("\033x\033é\033\033[A"))
                .containsExactlyElementsOf(Stream.of("escape", "x", "escape", "é", "escape", "up")
                        .map(InputEvent.Key::new)
                        .toList());
    }

    @Test
    void anUnknownSequenceTypesNothing() throws IOException {
        assertThat(read("\033[15~\033[[A\033OP\033[<2;3;4mx")).containsExactly(new InputEvent.Key("x"));
    }

    @Test
    void readsBothKindsOfMouseReport() throws IOException {
        assertThat(read("\033[<0;3;4M\033[<2;300;1M\033[<65;1;1M\033[M #$"))
                .containsExactly(
                        new InputEvent.Click(2, 3, false),
                        new InputEvent.Click(299, 0, true),
                        new InputEvent.Wheel(3),
                        new InputEvent.Click(2, 3, false));
    }

    @Test
    void readsADragAndItsRelease() throws IOException {
        assertThat(read("\033[<32;5;4M\033[<0;6;4m"))
                .containsExactly(new InputEvent.Drag(4, 3, false), new InputEvent.Drag(5, 3, true));
    }

    @Test
    void readsAMoveOfTheMouseWithNoButtonDown() throws IOException {
        assertThat(read("\033[<35;5;4M")).containsExactly(new InputEvent.Hover(4, 3));
    }

    @Test
    void aPasteIsOnePrintableLine() throws IOException {
        assertThat(read("\033[200~load\r\nmy\tgame\003\033[2A\r\033[201~x"))
                .containsExactly(new InputEvent.Paste("load my game??[2A"), new InputEvent.Key("x"));
    }

    @Test
    void noPartOfAHugePasteBecomesKeys() throws IOException {
        assertThat(read("\033[200~" + "d".repeat(1_000_000) + "\033\033[201~"))
                .singleElement()
                .isInstanceOfSatisfying(
                        InputEvent.Paste.class,
                        paste -> assertThat(paste.text().length()).isBetween(Playthrough.LONGEST_LINE + 1, 999_999));
    }

    private static List<InputEvent> read(String typed) throws IOException {
        List<InputEvent> events = new ArrayList<>();
        try (NonBlockingReader in = new Typed(typed)) {
            Keyboard keyboard = new Keyboard(in, IntUnaryOperator.identity());
            for (InputEvent event = keyboard.read(); event != InputEvent.Signal.HANG_UP; event = keyboard.read()) {
                events.add(event);
            }
        }
        events.removeIf(InputEvent.Signal.WAKE::equals);
        return events;
    }

    /** Input that is all there at once, so that no wait can run out. */
    private static final class Typed extends NonBlockingReader {
        private final String text;
        private int at;

        Typed(String text) {
            this.text = text;
        }

        @Override
        protected int read(long timeout, boolean isPeek) {
            if (at == text.length()) {
                return isPeek ? READ_EXPIRED : EOF;
            }
            return text.charAt(isPeek ? at : at++);
        }

        @Override
        public int readBuffered(char[] into, int offset, int length, long timeout) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void close() {}
    }
}
