package dev.parlour.launcher.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.internal.play.Playthrough;
import java.io.BufferedReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The user's standard streams. All that is written through them is made {@link Printable} first. */
public final class Streams {
    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    private final Reader in;
    private final WatchedOutput watched;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Charset charset;
    private final boolean isTerminal;
    private boolean afterReturn;
    private boolean inCutLine;

    public Streams(InputStream in, OutputStream out, OutputStream err, Charset charset, boolean isTerminal) {
        this.in = new BufferedReader(new InputStreamReader(in, charset));
        this.watched = new WatchedOutput(out);
        this.out = new PrintWriter(watched, false, charset);
        this.err = new PrintWriter(err, true, charset);
        this.charset = charset;
        this.isTerminal = isTerminal;
    }

    /** Returns the process's own streams. A terminal gets its own charset; pipes and files get UTF-8. */
    public static Streams standard() {
        Optional<Charset> terminal = terminalCharset();
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                terminal.orElse(UTF_8),
                terminal.isPresent());
    }

    @SuppressWarnings("SystemConsoleNull") // It is null for a pipe on 17 to 21, and again from 25.
    private static Optional<Charset> terminalCharset() {
        Console console = System.console();
        if (console == null || !isTerminal(console)) {
            return Optional.empty();
        }
        String fromScript = System.getProperty("parlour.charset", "");
        return Optional.of(fromScript.isEmpty() ? console.charset() : Charset.forName(fromScript));
    }

    private static boolean isTerminal(Console console) {
        try {
            return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** Returns whether a person is typing and reading. */
    public boolean isTerminal() {
        return isTerminal;
    }

    public Charset charset() {
        return charset;
    }

    /** Writes text as it is. */
    public void print(String text) {
        out.print(Printable.in(charset, Printable.of(text)));
    }

    /** Writes text, and ends its last line. */
    public void println(String text) {
        print(text.endsWith("\n") ? text : text + "\n");
    }

    /** Writes a sentence to standard error. */
    public void error(String message) {
        flush();
        err.println(Printable.in(charset, Printable.of("parlour: " + message)));
    }

    public void flush() {
        out.flush();
    }

    /** Flushes the output, and fails if any of it was lost. A reader that stopped reading has lost nothing. */
    public void finish() throws Failure {
        flush();
        Optional<IOException> failure = watched.failure();
        if (failure.isPresent() && !isTerminal && !standardOutputIsPipe()) {
            throw new Failure("The output could not be written. " + Failure.reason(failure.get()));
        }
    }

    /**
     * Java tells a broken pipe only by a message in the system's language, so the file's type is asked instead. Windows
     * has no such attribute, so there a broken pipe is reported like any other failed write.
     */
    private static boolean standardOutputIsPipe() {
        try {
            int type = (int) Files.getAttribute(Path.of("/dev/fd/1"), "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }

    /**
     * Flushes the output and reads a line; empty at the end of input, or once nobody reads the output. A line that is
     * too long is cut just past the limit, so that it is refused at once and without filling the memory.
     */
    public Optional<String> readLine() {
        if (out.checkError()) {
            return Optional.empty();
        }
        while (inCutLine) {
            int c = read();
            inCutLine = c >= 0 && c != '\n';
        }
        StringBuilder line = new StringBuilder();
        for (int c = read(); c != '\n'; c = read()) {
            if (c < 0) {
                return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
            }
            line.append((char) c);
            if (line.length() > Playthrough.LONGEST_LINE) {
                inCutLine = true;
                break;
            }
        }
        return Optional.of(line.toString());
    }

    /** Reads a character, with any line ending as one {@code \n}. */
    private int read() {
        try {
            int c = in.read();
            if (afterReturn && c == '\n') {
                c = in.read();
            }
            afterReturn = c == '\r';
            return afterReturn ? '\n' : c;
        } catch (IOException hungUp) {
            return -1;
        }
    }
}
