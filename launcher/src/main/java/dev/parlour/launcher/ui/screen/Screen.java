package dev.parlour.launcher.ui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.launcher.system.Printable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.util.Base64;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import org.jline.reader.EndOfFileException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.utils.AttributedString;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The terminal in full-screen raw mode. It is restored when this is closed or the JVM exits. */
final class Screen implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Screen.class);
    // Enables the alternate screen, mouse reports and bracketed paste, and disables line wrapping.
    private static final String ENTER = "\033[?1049h\033[?7l\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?2004h";
    private static final String LEAVE =
            "\033[0m\033[?2004l\033[?7h\033[?1006l\033[?1003l\033[?1002l\033[?1000l\033[?1049l\033[?25h";

    private static final InputEvent SUSPEND = new InputEvent.Key("ctrl-z");
    private static final InputEvent REDRAW = new InputEvent.Key("ctrl-l");

    /** A size in cells. */
    record Size(int width, int height) {}

    /** What to show. The cursor is on the last row but one, or hidden if its column is negative. */
    record Image(Size size, List<AttributedString> rows, int cursor) {}

    private final Terminal terminal;
    private final ScreenDiff diff = new ScreenDiff();
    private final BlockingQueue<InputEvent> events = new LinkedBlockingQueue<>();
    private volatile Size size = new Size(80, 24);
    private final Attributes original;
    private boolean left;
    private boolean dropsRepeat;
    private String copied = "";

    private Screen(Terminal terminal) {
        this.terminal = terminal;
        this.original = terminal.getAttributes();
    }

    static Screen takeOver(Terminal terminal) {
        Screen screen = new Screen(terminal);
        screen.enter();
        return screen;
    }

    private void enter() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::leaveAtExit, "screen-restorer"));
        terminal.setAttributes(raw(new Attributes(original)));
        terminal.handle(Terminal.Signal.WINCH, signal -> measure());
        measure();
        terminal.writer().print(ENTER);
        if (isWindowsConsole()) {
            // The escape codes are not enough there. Closing the terminal restores the console's mode.
            terminal.trackMouse(Terminal.MouseTracking.Button);
        }
        Thread reader = new Thread(this::readKeys, "keyboard");
        reader.setDaemon(true);
        reader.start();
    }

    private boolean isWindowsConsole() {
        return terminal instanceof AbstractWindowsTerminal<?>;
    }

    /** JLine's raw mode, but Ctrl-C is a key too. It is set in one go, because every call runs stty. */
    private static Attributes raw(Attributes attributes) {
        attributes.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN, LocalFlag.ISIG), false);
        attributes.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR), false);
        attributes.setControlChar(ControlChar.VMIN, 0);
        attributes.setControlChar(ControlChar.VTIME, 1);
        return attributes;
    }

    private void readKeys() {
        Keyboard keyboard =
                new Keyboard(terminal.reader(), isWindowsConsole() ? new WindowsMouse() : IntUnaryOperator.identity());
        DoubleClicks doubleClicks = new DoubleClicks();
        try {
            for (InputEvent event = keyboard.read(); event != InputEvent.Signal.HANG_UP; event = keyboard.read()) {
                if (event.equals(SUSPEND) && !isWindowsConsole()) {
                    suspend();
                } else if (event.equals(REDRAW)) {
                    redraw();
                } else {
                    events.add(doubleClicks.mark(event, TimeUnit.NANOSECONDS.toMillis(System.nanoTime())));
                }
            }
        } catch (IOException | IOError | EndOfFileException e) {
            log.debug("The terminal's input ended", e);
        } finally {
            events.add(InputEvent.Signal.HANG_UP);
        }
    }

    /** Handles Ctrl-Z: restores the terminal, suspends the process group, and re-enters the full screen on resuming. */
    private void suspend() {
        synchronized (this) {
            if (left) {
                return;
            }
            left = true;
            terminal.writer().print(LEAVE);
            terminal.flush();
            terminal.setAttributes(original);
        }
        try {
            // Java can't send this signal. The shell stops with the rest of the job, so it ends only after "fg".
            new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0")
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            log.warn("Could not suspend", e);
        }
        terminal.setAttributes(raw(new Attributes(original)));
        synchronized (this) {
            left = false;
            terminal.writer().print(ENTER);
            diff.invalidate();
            measure();
        }
    }

    /** Copies a line with OSC 52. Not every terminal supports that, so the line is also printed on exit. */
    synchronized void copy(String line) {
        copied = Printable.of(line);
        terminal.writer().print("\033]52;c;" + Base64.getEncoder().encodeToString(copied.getBytes(UTF_8)) + "\007");
        terminal.flush();
    }

    /** Keeps a double click that has closed one page from clicking on the next. */
    void dropRestOfDoubleClick() {
        dropsRepeat = true;
    }

    Size size() {
        return size;
    }

    /** A terminal that does not know its size answers with zeros. */
    private synchronized void measure() {
        org.jline.terminal.Size measured = terminal.getSize();
        if (measured.getColumns() > 0 && measured.getRows() > 0) {
            size = new Size(measured.getColumns(), measured.getRows());
        }
        wake();
    }

    /** Makes {@link #next} return. Any thread may call it. */
    void wake() {
        events.add(InputEvent.Signal.WAKE);
    }

    /** Waits for an event, and returns {@code WAKE} on a timeout. */
    InputEvent next(long millis) {
        try {
            InputEvent event = events.poll(millis, TimeUnit.MILLISECONDS);
            if (dropsRepeat && event instanceof InputEvent.Click click) {
                dropsRepeat = false;
                return click.isRepeat() ? InputEvent.Signal.WAKE : click;
            }
            return event == null ? InputEvent.Signal.WAKE : event;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return InputEvent.Signal.HANG_UP;
        }
    }

    /** Returns whether {@link #next} would return at once, so that a frame drawn now would hardly be seen. */
    boolean hasEvents() {
        return !events.isEmpty();
    }

    private synchronized void redraw() {
        diff.invalidate();
        wake();
    }

    synchronized void show(Image image) {
        if (!left) {
            terminal.writer().print(diff.to(image));
            terminal.flush();
        }
    }

    @Override
    public synchronized void close() {
        if (!left) {
            left = true;
            terminal.writer().print(LEAVE + (copied.isEmpty() ? "" : copied + "\r\n"));
            terminal.flush();
        }
        try {
            terminal.close();
        } catch (IOException | IOError e) {
            log.warn("The terminal could not be restored", e);
        }
    }

    /** JLine's own hook restores the modes, and may have closed its writer by now. */
    private synchronized void leaveAtExit() {
        if (!left) {
            left = true;
            try {
                new FileOutputStream(FileDescriptor.out).write(LEAVE.getBytes(UTF_8));
            } catch (IOException e) {
                log.debug("The terminal is gone", e);
            }
        }
    }
}
