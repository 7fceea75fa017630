package dev.parlour.launcher;

import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.startup.EscapedClassPath;
import dev.parlour.launcher.startup.Launcher;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.Mode;
import dev.parlour.launcher.ui.screen.TerminalOpener;
import java.util.Locale;
import java.util.Optional;

/** Starts Parlour. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (EscapedClassPath.isNeeded()) {
            EscapedClassPath.runMain(Main.class, args);
            return;
        }
        Launcher.prepareGuice();
        // Libraries change letter case by the default locale. In Turkish, JLine would hand stty a dotless i.
        Locale.setDefault(Locale.ROOT);
        Streams streams = Streams.standard();
        int status = 0;
        try {
            Arguments arguments = Arguments.parse(args);
            Optional<TerminalOpener> terminal =
                    arguments.mode() == Mode.BEST ? TerminalOpener.ifSuitable(streams) : Optional.empty();
            new Launcher(arguments).watchingExits(streams).run(streams, terminal);
            streams.finish();
        } catch (Failure failure) {
            streams.error(failure.getMessage());
            status = failure.exitStatus();
        }
        streams.flush();
        // A plugin may have left threads behind.
        System.exit(status);
    }
}
