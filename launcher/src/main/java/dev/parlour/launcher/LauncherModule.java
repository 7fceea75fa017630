package dev.parlour.launcher;

import com.google.inject.AbstractModule;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.parlour.launcher.cli.Arguments;
import dev.parlour.launcher.cli.CliModule;
import dev.parlour.launcher.play.PlayModule;
import dev.parlour.launcher.plugins.PluginsModule;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.terminal.Mode;
import dev.parlour.launcher.terminal.TerminalModule;
import dev.parlour.launcher.terminal.screen.ScreenModule;
import dev.parlour.launcher.web.WebModule;

/** The whole launcher, for one command line. */
final class LauncherModule extends AbstractModule {
    private final Arguments arguments;
    private final Folders folders;
    private final Streams streams;

    LauncherModule(Arguments arguments, Folders folders, Streams streams) {
        this.arguments = arguments;
        this.folders = folders;
        this.streams = streams;
    }

    @Override
    protected void configure() {
        binder().requireExplicitBindings();
        binder().requireAtInjectOnConstructors();
        binder().disableCircularProxies();
        bind(Folders.class).toInstance(folders);
        bind(Streams.class).toInstance(streams);
        install(new PluginsModule(arguments.plugins(), arguments.noPlugins()));
        install(new PlayModule());
        install(new WebModule());
        install(frontEnd());
        install(new CliModule(arguments));
    }

    private Module frontEnd() {
        Module lines = new TerminalModule(arguments.mode());
        ScreenModule screen = new ScreenModule(streams, System.getenv());
        return arguments.mode() == Mode.BEST && screen.suitsTerminal()
                ? Modules.override(lines).with(screen)
                : lines;
    }
}
