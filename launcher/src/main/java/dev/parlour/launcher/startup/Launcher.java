package dev.parlour.launcher.startup;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.parlour.core.internal.Guard;
import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.menu.MenuModule;
import dev.parlour.launcher.plugins.InstalledPlugins;
import dev.parlour.launcher.plugins.PluginExits;
import dev.parlour.launcher.plugins.PluginsModule;
import dev.parlour.launcher.plugins.jar.JarCopies;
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
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Builds the injector for one command line, and runs its subcommand. */
public final class Launcher {
    private final Arguments arguments;
    private final Folders folders;
    private final Injector plugins;

    public Launcher(Arguments arguments) {
        this.arguments = arguments;
        folders = Folders.of(arguments.home(), System.getenv(), System.getProperties());
        Logging.start(folders.log(), arguments.verbose());
        // The plugin part has an injector of its own, so that jars can load while its child is built.
        plugins = Guice.createInjector(systemModule(), new PluginsModule(arguments.plugins(), arguments.noPlugins()));
    }

    /** Must come first. Loading Guice is the longest part of the start, so it begins at once, on another thread. */
    public static void prepareGuice() {
        // Guice's generated classes would only slow the start, and make newer JDKs warn about Unsafe.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        new Thread(Guice::createInjector, "early-guice").start();
    }

    /** From now on, names a plugin that ends the process. */
    public Launcher watchingExits(Streams streams) {
        PluginExits.watch(streams, plugins.getInstance(InstalledPlugins.class), plugins.getInstance(JarCopies.class));
        return this;
    }

    /** Does what the command line asks, on the full screen if there is a terminal for it. */
    public void run(Streams streams, Optional<TerminalOpener> terminal) throws Failure {
        if (arguments.subcommand().needsGames()) {
            plugins.getInstance(InstalledPlugins.class).loadInBackground();
        }
        try {
            plugins.createChildInjector(
                            binder -> binder.bind(Streams.class).toInstance(streams),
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

    private Module systemModule() {
        return binder -> {
            binder.requireExplicitBindings();
            binder.requireAtInjectOnConstructors();
            binder.disableCircularProxies();
            binder.bind(Folders.class).toInstance(folders);
        };
    }
}
