package dev.parlour.launcher.startup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.screen.SystemTerminal;
import dev.parlour.launcher.ui.screen.TerminalOpener;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.Reference;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;

/**
 * Starts Parlour in its usual ways, unseen, so that the JVM can put the classes they need in a class-data archive. The
 * start script runs it, with a scratch home folder and no terminal.
 */
final class CdsTraining {
    private static final String A_MOVE_IN_THREE_GAMES = "1\n1\nquit\n2\n1\nquit\n3\n1\nquit\n";

    private CdsTraining() {}

    public static void main(String[] args) throws Failure, ClassNotFoundException {
        // A real start goes through Main, and looks for the player's home folder.
        Class.forName("dev.parlour.launcher.Main");
        EscapedClassPath.isNeeded();
        Folders.of(Optional.empty(), System.getenv(), System.getProperties());

        Launcher.prepare();
        Launcher launcher = new Launcher(Arguments.parse(args), Streams.standard());
        try {
            launcher.run(streamsWithInput(A_MOVE_IN_THREE_GAMES), TerminalOpener.ifSuitable(Streams.standard()));
            launcher.run(streamsWithInput(""), Optional.of(CdsTraining::emptyTerminal));
            System.exit(0);
        } finally {
            // The archive would lack the games' classes if their loaders had been collected.
            Reference.reachabilityFence(launcher);
        }
    }

    private static Streams streamsWithInput(String text) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return new Streams(new ByteArrayInputStream(text.getBytes(UTF_8)), nowhere, nowhere, UTF_8, true);
    }

    /** Goes as far toward the system's terminal as it can without one, and returns one on which nobody types. */
    private static Terminal emptyTerminal(Charset charset) throws IOException {
        try {
            return SystemTerminal.open(charset);
        } catch (IOException expected) {
            return new DumbTerminal(
                    "training", "ansi", InputStream.nullInputStream(), OutputStream.nullOutputStream(), charset);
        }
    }
}
