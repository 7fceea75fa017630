package dev.parlour.core.internal.catalog;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** All playable games in menu order, and the problems that excluded anything else. */
public record Catalog(List<GameEntry> games, List<Problem> problems) {

    /**
     * Groups the discovered games, commands and worlds by game. If two games or worlds have the same id, the earlier
     * one is kept. When a game is dropped, the worlds from its jar are dropped too.
     */
    public static Catalog of(
            List<FoundGame> games, List<FoundCommand> commands, List<FoundWorld> worlds, List<Problem> earlier) {
        List<Problem> problems = new ArrayList<>(earlier);
        Map<String, FoundGame> winners = new LinkedHashMap<>();
        Set<List<String>> losers = new HashSet<>();
        for (FoundGame game : games) {
            String id = game.info().id();
            FoundGame winner = winners.putIfAbsent(id, game);
            if (winner != null) {
                problems.add(taken(game.source(), "game", id, winner.source()));
                if (!winner.source().equals(game.source())) {
                    losers.add(List.of(game.source(), id));
                }
            }
        }
        Map<String, Map<String, FoundWorld>> worldsByGame = new HashMap<>();
        // A pack of worlds whose game is missing gets one line, however many it holds.
        Set<List<String>> orphans = new HashSet<>();
        for (FoundWorld world : worlds) {
            String gameId = world.info().gameId();
            if (!winners.containsKey(gameId)) {
                if (!orphans.add(List.of(world.source(), gameId))) {
                    continue;
                }
                problems.add(new Problem(
                        world.source(),
                        "Its world \"" + world.info().id() + "\" is for the game \"" + gameId
                                + "\", which is not installed.",
                        "Add that game's jar, correct the id, or remove this file."));
            } else if (!losers.contains(List.of(world.source(), gameId))) {
                FoundWorld winner = worldsByGame
                        .computeIfAbsent(gameId, id -> new LinkedHashMap<>())
                        .putIfAbsent(world.info().id(), world);
                if (winner != null) {
                    problems.add(taken(world.source(), "world", world.info().id(), winner.source()));
                }
            }
        }
        List<FoundCommand> allCommands = List.copyOf(commands);
        List<GameEntry> entries = winners.values().stream()
                .map(game -> new GameEntry(
                        game,
                        allCommands,
                        worldsByGame.getOrDefault(game.info().id(), Map.of()).values().stream()
                                .sorted(comparingInt(FoundWorld::order))
                                .toList()))
                .toList();
        return new Catalog(entries, List.copyOf(problems));
    }

    /** Returns the game with this id, in any letter case. */
    public Optional<GameEntry> game(String id) {
        return games.stream()
                .filter(game -> game.info().id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Returns the game with this id or title, ignoring letter case and spaces. */
    public Optional<GameEntry> gameCalled(String name) {
        return game(name)
                .or(() -> games.stream()
                        .filter(game -> game.info().title().replace(" ", "").equalsIgnoreCase(name.replace(" ", "")))
                        .findFirst());
    }

    private static Problem taken(String source, String kind, String id, String winner) {
        return new Problem(
                source,
                "The " + kind + " id \"" + id + "\" is already taken by " + winner + ".",
                "Remove one of the two, or give this " + kind + " another id.");
    }
}
