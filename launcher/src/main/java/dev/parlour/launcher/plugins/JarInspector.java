package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Loads one jar apart from the installed ones, to tell its author what it holds and what is wrong with it. */
public final class JarInspector {
    private final Path builtIn;
    private final Plugins installed;
    private final Supplier<Shelf> shelves;

    JarInspector(Path builtIn, Plugins installed, Supplier<Shelf> shelves) {
        this.builtIn = builtIn;
        this.installed = installed;
        this.shelves = shelves;
    }

    /**
     * Loads a jar, or a folder of classes, with only the built-in games and the installed games that it adds to. The
     * listings need no lease: their jars stay open for as long as they can be reached.
     */
    public JarReport inspect(Path jar) {
        Shelf shelf = shelves.get();
        List<Path> files = new ArrayList<>(Places.jars(builtIn, problem -> {}));
        files.add(jar);
        List<Plugin> plugins = shelf.stock(files);
        for (Optional<Path> game = missingGame(plugins, files); game.isPresent(); game = missingGame(plugins, files)) {
            files.add(files.size() - 1, game.get());
            plugins = shelf.stock(files);
        }
        Path identity = Shelf.identity(jar);
        Plugin plugin = plugins.stream()
                .filter(one -> one.parcel().path().equals(identity))
                .findFirst()
                .orElseThrow();
        String source = plugin.parcel().source();
        Catalog catalog = Listings.of(plugins, List.of());
        Packaging packaging = new Packaging(plugin);
        return new JarReport(
                catalog.games().stream().filter(game -> draws(game, source)).toList(),
                summary(plugin),
                Stream.concat(
                                catalog.problems().stream()
                                        .filter(problem -> problem.source().equals(source)),
                                packaging.problems().stream())
                        .toList(),
                packaging.warnings());
    }

    /** Returns the installed file of a game that these plugins need and lack. */
    private Optional<Path> missingGame(List<Plugin> plugins, List<Path> files) {
        Set<String> needed = new LinkedHashSet<>();
        for (Plugin plugin : plugins) {
            plugin.parcel().extendedGame().ifPresent(needed::add);
            plugin.contents().worlds().forEach(world -> needed.add(world.info().gameId()));
        }
        plugins.forEach(plugin -> plugin.contents()
                .games()
                .forEach(game -> needed.remove(game.info().id())));
        return needed.stream()
                .flatMap(id -> installed.catalog().game(id).stream())
                .map(game -> Path.of(game.found().source()))
                .filter(file -> !files.contains(file))
                .findFirst();
    }

    private static boolean draws(GameEntry game, String source) {
        return game.found().source().equals(source)
                || game.commands().stream().anyMatch(command -> command.source().equals(source))
                || game.worlds().stream().anyMatch(world -> world.source().equals(source));
    }

    private static String summary(Plugin plugin) {
        Contents contents = plugin.contents();
        String name = Places.name(Path.of(plugin.parcel().source()));
        if (contents.isEmpty()) {
            return name + " holds nothing that can be used.";
        }
        String ids = contents.games().stream().map(game -> game.info().id()).collect(Collectors.joining(", "));
        return name + " holds " + count(contents.games(), "game") + (ids.isEmpty() ? "" : " (" + ids + ")") + ", "
                + count(contents.commands(), "command") + " and " + count(contents.worlds(), "world")
                + plugin.parcel()
                        .extendedGame()
                        .map(id -> ", and extends " + id)
                        .orElse("") + ".";
    }

    private static String count(List<?> things, String noun) {
        return things.size() + " " + noun + (things.size() == 1 ? "" : "s");
    }
}
