package dev.parlour.launcher;

import com.google.inject.Guice;
import dev.parlour.core.play.internal.Guard;
import dev.parlour.launcher.cli.Action;
import dev.parlour.launcher.cli.ArgumentParser;
import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Logging;
import dev.parlour.launcher.system.Streams;
import org.slf4j.LoggerFactory;

/** Starts Parlour. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Guice's generated classes would only slow the start, and make newer JDKs warn about Unsafe.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        Streams streams = Streams.standard();
        int status;
        try {
            status = run(ArgumentParser.parse(args), streams);
        } catch (Failure failure) {
            streams.error(failure.getMessage());
            status = failure.exitStatus();
        }
        streams.flush();
        // A plugin may have left threads behind.
        System.exit(status);
    }

    private static int run(Arguments arguments, Streams streams) throws Failure {
        Folders folders = Folders.of(arguments.home(), System.getenv(), System.getProperties());
        Logging.start(folders.log(), arguments.verbose());
        try {
            return Guice.createInjector(new LauncherModule(arguments, folders, streams))
                    .getInstance(Action.class)
                    .run();
        } catch (RuntimeException | Error e) {
            LoggerFactory.getLogger(Main.class).error("Parlour stopped", e);
            throw new Failure("Stopped by " + Guard.describe(e) + ". The details are in " + folders.log() + ".");
        }
    }
}
