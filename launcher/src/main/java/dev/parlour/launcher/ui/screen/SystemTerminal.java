package dev.parlour.launcher.ui.screen;

import java.io.IOException;
import java.nio.charset.Charset;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.terminal.impl.PosixSysTerminal;
import org.jline.terminal.impl.exec.ExecPty;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;

/** Opens the process's terminal, even if {@code System.in} and {@code System.out} have been redirected. */
public final class SystemTerminal {
    /** JLine's own handlers would let a signal end the JVM without its shutdown hooks. */
    private static final boolean NATIVE_SIGNALS = false;

    private SystemTerminal() {}

    public static Terminal open(Charset charset) throws IOException {
        if (!TerminalOpener.isWindows()) {
            return new Posix(charset);
        }
        return TerminalBuilder.builder()
                .system(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .provider("jni")
                // The type decides which sequences JLine makes of keys. An inherited TERM must not change them.
                .type(AbstractWindowsTerminal.TYPE_WINDOWS_VTP)
                .dumb(false)
                .nativeSignals(NATIVE_SIGNALS)
                .encoding(charset)
                .stdinEncoding(charset)
                .stdoutEncoding(charset)
                .build();
    }

    /**
     * Works through stty, because JLine's native calls leave a Linux terminal at speed 0. JLine's builder would first
     * run six programs, to learn that this is a terminal and which escape codes it takes.
     */
    private static final class Posix extends PosixSysTerminal {
        Posix(Charset charset) throws IOException {
            super(
                    "parlour",
                    "ansi",
                    new ClosablePty(new ExecTerminalProvider()),
                    charset,
                    NATIVE_SIGNALS,
                    SignalHandler.SIG_DFL);
        }

        /** The screen writes its own escape codes, and needs no capabilities. */
        @Override
        protected void parseInfoCmp() {}

        /** Restores the modes and closes the device in one step, so that the reader can't change them in between. */
        @Override
        protected void doClose() throws IOException {
            synchronized (getPty()) {
                super.doClose();
            }
        }
    }

    /** Ignores changes of mode after it is closed. JLine sets its own mode before every read, even a late one. */
    private static final class ClosablePty extends ExecPty {
        private boolean closed;

        ClosablePty(ExecTerminalProvider provider) throws IOException {
            super(provider, SystemStream.Output, ((ExecPty) provider.current(SystemStream.Output)).getName());
        }

        @Override
        public synchronized void setAttr(Attributes attributes) throws IOException {
            if (!closed) {
                super.setAttr(attributes);
            }
        }

        @Override
        public synchronized void close() {
            closed = true;
        }
    }
}
