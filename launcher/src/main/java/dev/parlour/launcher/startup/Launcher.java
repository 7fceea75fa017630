package dev.parlour.launcher.startup;

import com.google.inject.Guice;
import com.google.inject.Module;
import dev.parlour.core.internal.Guard;
import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.menu.MenuModule;
import dev.parlour.launcher.plugins.InstalledPlugins;
import dev.parlour.launcher.plugins.PluginExits;
import dev.parlour.launcher.plugins.PluginsModule;
import dev.parlour.launcher.session.SessionModule;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Logging;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.ui.Mode;
import dev.parlour.launcher.ui.json.JsonFrontEnd;
import dev.parlour.launcher.ui.plain.PlainFrontEnd;
import dev.parlour.launcher.ui.plain.PlainModule;
import dev.parlour.launcher.ui.screen.ScreenModule;
import dev.parlour.launcher.ui.screen.TerminalOpener;
import dev.parlour.launcher.ui.web.WebModule;
import java.util.Locale;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Builds the injector for one command line, and runs its subcommand. */
public final class Launcher {
    private final Arguments arguments;
    private final Folders folders;
    private final InstalledPlugins plugins;

    /** Starts the log, and from now on names a plugin that ends the process. */
    Launcher(Arguments arguments, Streams streams) {
        this.arguments = arguments;
        folders = Folders.of(arguments.home(), System.getenv(), System.getProperties());
        Logging.start(folders.log(), arguments.verbose());
        plugins = InstalledPlugins.of(folders, arguments.plugins(), arguments.noPlugins());
        PluginExits.watch(streams, plugins);
    }

    /** Runs a command line on the standard streams, and returns the exit status. */
    public static int launch(String[] args) {
        prepare();
        Streams streams = Streams.standard();
        try {
            Arguments arguments = Arguments.parse(args);
            Optional<TerminalOpener> terminal =
                    arguments.mode() == Mode.BEST ? TerminalOpener.ifSuitable(streams) : Optional.empty();
            new Launcher(arguments, streams).run(streams, terminal);
            streams.finish();
            return 0;
        } catch (Failure failure) {
            streams.error(failure.getMessage());
            return failure.exitStatus();
        } finally {
            streams.flush();
        }
    }

    /** Sets the process's defaults, and starts Guice on another thread, because it is the slowest part of the start. */
    static void prepare() {
        // Libraries change letter case by the default locale. In Turkish, JLine would hand stty a dotless i.
        Locale.setDefault(Locale.ROOT);
        // Guice's generated classes would only slow the start, and make newer JDKs warn about Unsafe.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        new Thread(Guice::createInjector, "early-guice").start();
    }

    /** Does what the command line asks, on the full screen if there is a terminal for it. */
    void run(Streams streams, Optional<TerminalOpener> terminal) throws Failure {
        if (arguments.subcommand().needsGames()) {
            plugins.loadInBackground();
        }
        try {
            Guice.createInjector(
                            systemModule(streams),
                            new PluginsModule(plugins),
                            new SessionModule(),
                            new MenuModule(),
                            new WebModule(),
                            terminal.isPresent() ? new ScreenModule(streams, terminal.get()) : linesModule())
                    .injectMembers(arguments.subcommand());
            arguments.subcommand().run();
        } catch (RuntimeException | Error e) {
            LoggerFactory.getLogger(Launcher.class).error("Parlour stopped", e);
            throw new Failure("Stopped by " + Guard.describe(e) + ". The details are in " + folders.log() + ".");
        }
    }

    private Module linesModule() {
        return binder -> {
            if (arguments.mode() == Mode.JSON) {
                binder.bind(FrontEnd.class).to(JsonFrontEnd.class);
            } else {
                binder.install(new PlainModule());
                binder.bind(FrontEnd.class).to(PlainFrontEnd.class);
            }
        };
    }

    private Module systemModule(Streams streams) {
        return binder -> {
            binder.requireExplicitBindings();
            binder.requireAtInjectOnConstructors();
            binder.disableCircularProxies();
            binder.bind(Folders.class).toInstance(folders);
            binder.bind(Streams.class).toInstance(streams);
        };
    }
}
