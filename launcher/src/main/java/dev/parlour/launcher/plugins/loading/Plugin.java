package dev.parlour.launcher.plugins.loading;

import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * One version of one jar: its providers, and the problems that prevented any from loading.
 *
 * @param loader empty if the jar was rejected, or the game that it extends is not installed
 */
public record Plugin(
        PluginJar jar,
        Optional<PluginClassLoader> loader,
        List<FoundGame> games,
        List<FoundCommand> commands,
        List<FoundWorld> worlds,
        List<FoundBot> bots,
        List<Problem> problems) {

    /** Returns a plugin that is not loaded, with the problem to report if it is never loaded. */
    static Plugin notLoaded(PluginJar jar) {
        Problem problem = jar.refusal()
                .orElseGet(() -> jar.problem(
                        "It extends the game \"" + jar.extendedGameId().orElse("") + "\", which is not installed.",
                        "Add that game's jar, correct the id, or remove this file."));
        return new Plugin(jar, Optional.empty(), List.of(), List.of(), List.of(), List.of(), List.of(problem));
    }

    public boolean isEmpty() {
        return games.isEmpty() && commands.isEmpty() && worlds.isEmpty() && bots.isEmpty();
    }

    /**
     * Returns whether another plugin is a version of this one: it has all of this one's game ids or, if neither has a
     * game, it extends the same game and provides a class of the same name.
     */
    public boolean isCopyOf(Plugin other) {
        if (!games.isEmpty() || !other.games.isEmpty()) {
            return !games.isEmpty() && other.gameIds().containsAll(gameIds());
        }
        return jar.extendedGameId().equals(other.jar.extendedGameId())
                && PluginJar.SPIS.stream()
                        .anyMatch(spi -> !Collections.disjoint(jar.serviceLines(spi), other.jar.serviceLines(spi)));
    }

    public List<String> gameIds() {
        return games.stream().map(game -> game.info().id()).toList();
    }

    /** Returns a one-line description of the providers. */
    public String summary() {
        String name = jar.fileName();
        if (isEmpty()) {
            return name + " holds nothing that can be used.";
        }
        String ids = String.join(", ", gameIds());
        return name + " holds " + count(games, "game") + (ids.isEmpty() ? "" : " (" + ids + ")") + ", "
                + count(commands, "command")
                + (bots.isEmpty() ? "" : ", " + count(bots, "bot")) + " and "
                + count(worlds, "world")
                + jar.extendedGameId().map(id -> ", and extends " + id).orElse("") + ".";
    }

    private static String count(List<?> things, String noun) {
        return things.size() + " " + noun + (things.size() == 1 ? "" : "s");
    }

    /** Releases the jar. It stays open while a game in progress uses it. */
    void release() {
        loader.ifPresent(PluginClassLoader::release);
    }
}
