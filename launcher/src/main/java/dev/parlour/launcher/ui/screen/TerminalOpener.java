package dev.parlour.launcher.ui.screen;

import dev.parlour.launcher.system.Streams;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.terminal.Terminal;

/** Opens the terminal for the full screen. Tests substitute their own. */
@FunctionalInterface
public interface TerminalOpener {

    Terminal open(Charset charset) throws IOException;

    /** Returns the system terminal's opener, if the streams are an interactive terminal that is not dumb. */
    static Optional<TerminalOpener> ifSuitable(Streams streams) {
        // Windows consoles have no TERM.
        String term = System.getenv().getOrDefault("TERM", isWindows() ? "windows" : "");
        boolean suits = streams.isTerminal() && !term.isEmpty() && !term.startsWith("dumb");
        return suits ? Optional.of(SystemTerminal::open) : Optional.empty();
    }

    /** Returns the full screen's charset. JLine reads and writes a Windows console in Unicode, whatever its code page. */
    static Charset charset(Streams streams) {
        return isWindows() ? StandardCharsets.UTF_8 : streams.charset();
    }

    static boolean isWindows() {
        return System.getProperty("os.name").startsWith("Windows");
    }
}
