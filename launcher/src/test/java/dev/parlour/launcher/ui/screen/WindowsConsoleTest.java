package dev.parlour.launcher.ui.screen;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.screen.InputEvent.Click;
import dev.parlour.launcher.ui.screen.InputEvent.Drag;
import dev.parlour.launcher.ui.screen.InputEvent.Wheel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;

/** The screen on JLine's Windows terminal, with only the calls to Windows replaced. */
@Timeout(60)
class WindowsConsoleTest {
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final int MIDDLE = 2;
    private static final int NONE = 3;
    private static final int WHEEL_DOWN = 65;

    private static final int MOUSE_INPUT = 0x10;
    private static final int QUICK_EDIT = 0x40;
    private static final int SHIFT = 0x10;
    private static final int CONTROL = 0x08;

    private Console console;
    private Screen screen;

    @BeforeEach
    void takeOver() throws IOException {
        console = new Console();
        screen = Screen.takeOver(console);
        assertThat(events()).isEmpty();
    }

    @AfterEach
    void close() {
        screen.close();
    }

    @Test
    void theMouseGoesToTheScreenUntilItCloses() {
        assertThat(console.inputMode & (MOUSE_INPUT | QUICK_EDIT)).isEqualTo(MOUSE_INPUT);
        screen.close();
        assertThat(console.inputMode).isEqualTo(QUICK_EDIT);
    }

    @Test
    void aMoveWithTheLeftButtonHeldIsADrag() throws IOException {
        console.mouse(LEFT, 2).mouse(LEFT, 3).mouse(WHEEL_DOWN, 3).mouse(LEFT, 250);
        console.mouse(NONE, 250).mouse(LEFT, 9);

        assertThat(events())
                .containsExactly(
                        new Click(2, 5, false),
                        new Drag(3, 5, false),
                        new Wheel(3),
                        new Drag(250, 5, false),
                        new Drag(250, 5, true),
                        new Click(9, 5, false));
    }

    @Test
    void theRightButtonClicksOnceAndTheMiddleOneNever() throws IOException {
        console.mouse(RIGHT, 2).mouse(RIGHT, 3).mouse(NONE, 3);
        console.mouse(MIDDLE, 7).mouse(NONE, 7);

        assertThat(events()).containsExactly(new Click(2, 5, true));
    }

    @Test
    void keysHaveTheirUsualNames() throws IOException {
        console.key(0x26, '\0', 0).key(0x27, '\0', SHIFT).key(0x24, '\0', 0).key(0x22, '\0', 0);
        console.key(0x2E, '\0', 0).key(0x71, '\0', 0).key(0x09, '\t', SHIFT).key(0x08, '\b', 0);
        console.key('C', '\3', CONTROL).key('Z', '\32', CONTROL).key('L', 'Ł', SHIFT);

        assertThat(events())
                .containsExactlyElementsOf(
                        Stream.of("up shift-right home pagedown delete f2 backtab backspace ctrl-c ctrl-z Ł".split(" "))
                                .map(InputEvent.Key::new)
                                .toList());
    }

    @Test
    void onlyWindowsGetsUnicodeWhateverTheStreamsHave() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Streams ascii = new Streams(InputStream.nullInputStream(), nowhere, nowhere, US_ASCII, true);

        assertThat(TerminalOpener.charset(ascii)).isEqualTo(OS.WINDOWS.isCurrentOs() ? UTF_8 : US_ASCII);
    }

    /** Presses Enter, and returns the events before it. */
    private List<InputEvent> events() throws IOException {
        console.key(0x0D, '\r', 0);
        List<InputEvent> events = new ArrayList<>();
        for (InputEvent event = screen.next(100);
                !event.equals(new InputEvent.Key("enter"));
                event = screen.next(100)) {
            assertThat(event).isNotEqualTo(InputEvent.Signal.HANG_UP);
            events.add(event);
        }
        events.removeIf(InputEvent.Signal.WAKE::equals);
        return events;
    }

    private static final class Console extends AbstractWindowsTerminal<String> {
        int inputMode;

        Console() throws IOException {
            super(
                    null,
                    null,
                    Writer.nullWriter(),
                    "test",
                    TYPE_WINDOWS_VTP,
                    UTF_8,
                    false,
                    SignalHandler.SIG_DFL,
                    "in",
                    QUICK_EDIT,
                    "out",
                    0);
        }

        /** Reports the button that is down at a column of row 5, as JLine's native terminal does. */
        Console mouse(int button, int column) throws IOException {
            slaveInputPipe.write("\033[M" + (char) (' ' + button) + (char) ('!' + column) + (char) ('!' + 5));
            return this;
        }

        Console key(int virtualKey, char character, int modifiers) throws IOException {
            processKeyEvent(true, (short) virtualKey, character, modifiers);
            slaveInputPipe.flush();
            return this;
        }

        @Override
        protected int getConsoleMode(String handle) {
            return inputMode;
        }

        @Override
        protected void setConsoleMode(String handle, int mode) {
            if (handle.equals("in")) {
                inputMode = mode;
            }
        }

        @Override
        protected boolean processConsoleInput() {
            return false;
        }

        @Override
        public Size getSize() {
            return new Size(300, 24);
        }

        @Override
        public int getDefaultForegroundColor() {
            return -1;
        }

        @Override
        public int getDefaultBackgroundColor() {
            return -1;
        }
    }
}
