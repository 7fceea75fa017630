package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.plugins.jar.JarCopies;
import dev.parlour.launcher.plugins.loading.Watchdog;
import dev.parlour.launcher.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** A scratch installation with one built-in game, {@code first}, wired by the real module but without a clock. */
final class TestInstallation implements AutoCloseable {
    private final Path root;
    private final Injector injector;
    private final List<Duration> expiredLimits = new ArrayList<>();

    TestInstallation(Path root, Path... pluginPaths) throws IOException {
        this.root = root;
        Files.createDirectories(root.resolve("plugins"));
        Files.createDirectories(temp());
        SampleJars.gameSaying("first", "built in").write(root.resolve("games/first.jar"));
        Folders folders = new Folders(root, root, root);
        InstalledPlugins installed = new InstalledPlugins(
                folders,
                new PluginSearchPath(folders, List.of(pluginPaths), false),
                new JarCopies(temp()),
                new Watchdog(this::awaitUnlessHanging));
        injector = Guice.createInjector(new PluginsModule(installed), binder -> {
            binder.requireExplicitBindings();
            binder.bind(Installer.class);
            binder.bind(Folders.class).toInstance(folders);
        });
    }

    /** Times a call out when its provider says that it hangs, and waits for any other however long it takes. */
    private <T> T awaitUnlessHanging(Future<T> result, Duration allowed) throws ExecutionException, TimeoutException {
        while (!hangSignal().toFile().delete()) {
            try {
                return Uninterruptibles.getUninterruptibly(result, Duration.ofMillis(10));
            } catch (TimeoutException stillRunning) {
                // Look for the signal again.
            }
        }
        expiredLimits.add(allowed);
        throw new TimeoutException();
    }

    /** Returns the folder that a sample provider creates as it starts to hang. */
    Path hangSignal() {
        return root.resolve("hanging");
    }

    List<Duration> expiredLimits() {
        return expiredLimits;
    }

    <T> T get(Class<T> type) {
        return injector.getInstance(type);
    }

    Path plugin(String name) {
        return root.resolve("plugins").resolve(name);
    }

    Path temp() {
        return root.resolve("temp");
    }

    Catalog catalog() {
        return get(Catalog.class);
    }

    GameEntry game(String id) {
        return catalog().game(id).orElseThrow();
    }

    List<String> ids() {
        return catalog().games().stream().map(game -> game.info().id()).toList();
    }

    JarReport inspect(Path jar) {
        return get(JarInspector.class).inspect(jar);
    }

    /** Checks that the built-in game still plays, and that exactly one line names the jar and says these things. */
    void assertRefused(String jar, String... words) throws Exception {
        assertThat(reply(game("first"), "add")).isEqualTo("built in");
        assertThat(catalog().problems())
                .singleElement()
                .asString()
                .startsWith(plugin(jar) + ": ")
                .hasLineCount(1)
                .contains(words);
    }

    /** Returns the answer to a line in a new play. */
    static String reply(GameEntry game, String line) throws Exception {
        return String.join(
                " ", Playthrough.start(new GameSetup(game, "", 1)).send(line).texts());
    }

    static boolean isOpen(GameEntry game) {
        return game.found().game().getClass().getClassLoader().getResource("id") != null;
    }

    @Override
    public void close() {
        get(InstalledPlugins.class).copies().closeAll();
    }
}
