package dev.parlour.launcher.fuzz;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.Packaged;
import dev.parlour.launcher.menu.MenuModule;
import dev.parlour.launcher.plugins.InstalledPlugins;
import dev.parlour.launcher.plugins.PluginsModule;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.SessionModule;
import dev.parlour.launcher.system.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The packaged games, loaded from their jars into the test's own JVM. */
record Installed(Catalog catalog, GameSessions sessions, Saves saves, InstalledPlugins plugins)
        implements AutoCloseable {
    private static final int LARGEST_SAMPLE = 20_000;
    private static final Pattern LONG_WAIT = Pattern.compile("(?i)tick[^\\n]*([0-9]{4}|[0-9]\\.?e)");

    static Installed in(Path home, Path... plugins) {
        Folders folders = new Folders(home, Packaged.BUILT, Packaged.BUILT);
        Injector injector = Guice.createInjector(
                binder -> binder.bind(Folders.class).toInstance(folders),
                new PluginsModule(InstalledPlugins.of(folders, List.of(plugins), true)),
                new SessionModule(),
                new MenuModule());
        return new Installed(
                injector.getInstance(Catalog.class),
                injector.getInstance(GameSessions.class),
                injector.getInstance(Saves.class),
                injector.getInstance(InstalledPlugins.class));
    }

    GameEntry game(String id) {
        return catalog.game(id).orElseThrow();
    }

    /** Returns the texts of a game's worlds, without those that are too large to read thousands of times. */
    List<String> worlds(String gameId) throws IOException {
        List<String> texts = new ArrayList<>();
        for (FoundWorld world : game(gameId).worlds()) {
            texts.add(world.text(1));
        }
        return texts.stream().filter(text -> text.length() <= LARGEST_SAMPLE).toList();
    }

    /** Makes some choices at random. */
    static void wander(Playthrough play, Dice dice, int steps) {
        for (int step = 0; step < steps; step++) {
            List<Choice> choices = play.look(StateView::choices);
            send(play, choices.isEmpty() ? "help" : dice.pick(choices).command());
        }
    }

    /** Sends a line and draws the view, and lets any fault of the game out. */
    static Turn send(Playthrough play, String line) {
        Turn turn = play.attempt(line);
        play.look(seen -> seen.view().text());
        return turn;
    }

    /** A player may ask for years to pass, and cancel. That takes long and is no hang. */
    static boolean asksForALongWait(String text) {
        return LONG_WAIT.matcher(text).find();
    }

    @Override
    public void close() {
        saves.close();
        plugins.close();
    }
}
