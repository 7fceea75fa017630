package dev.parlour.launcher.terminal.screen;

import dev.parlour.launcher.system.Streams;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Where the full screen gets its terminal. */
@FunctionalInterface
public interface Tty {

    Terminal open(Charset charset) throws IOException;

    /** Returns the process's own, if a person is at a terminal that can move its cursor. */
    static Optional<Tty> ifSuitable(Streams streams) {
        // Windows consoles have no TERM.
        String term = System.getenv().getOrDefault("TERM", isWindows() ? "windows" : "");
        boolean suits = streams.isTerminal() && !term.isEmpty() && !term.startsWith("dumb");
        return suits ? Optional.of(Tty::system) : Optional.empty();
    }

    /** Opens the process's own terminal, whatever has become of {@code System.in} and {@code System.out}. */
    static Terminal system(Charset charset) throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                // JLine's native calls leave a Linux terminal at speed 0, so stty is used wherever there is one.
                .provider(isWindows() ? "jni" : "exec")
                .dumb(false)
                // JLine's own handlers would let a signal end the JVM without its shutdown hooks.
                .nativeSignals(false)
                .encoding(charset)
                .stdinEncoding(charset)
                .stdoutEncoding(charset)
                .build();
    }

    private static boolean isWindows() {
        return System.getProperty("os.name").startsWith("Windows");
    }
}
