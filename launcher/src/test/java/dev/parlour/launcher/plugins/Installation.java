package dev.parlour.launcher.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A scratch installation with one built-in game, {@code first}. */
final class Installation {
    private final Path root;
    private final Duration limit;
    private final Plugins plugins;

    Installation(Path root, Duration limit, Path... named) throws IOException {
        this.root = root;
        this.limit = limit;
        Files.createDirectories(root.resolve("plugins"));
        Files.createDirectories(temp());
        Samples.gameSaying("first", "built in").write(root.resolve("games/first.jar"));
        plugins = new Plugins(
                new Places(root.resolve("games"), List.of(named), List.of(root.resolve("plugins"))),
                root.resolve("worlds"),
                shelf());
    }

    Installation(Path root, Path... named) throws IOException {
        this(root, Duration.ofMinutes(1), named);
    }

    Path plugin(String name) {
        return root.resolve("plugins").resolve(name);
    }

    Path temp() {
        return root.resolve("temp");
    }

    Catalog catalog() {
        return plugins.catalog();
    }

    GameEntry game(String id) {
        return catalog().game(id).orElseThrow();
    }

    List<String> ids() {
        return catalog().games().stream().map(game -> game.info().id()).toList();
    }

    JarReport inspect(Path jar) {
        return new JarInspector(root.resolve("games"), plugins, this::shelf).inspect(jar);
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

    private Shelf shelf() {
        return new Shelf(new Copies(temp()), new Watchdog(limit));
    }
}
