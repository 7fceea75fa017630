package dev.parlour.launcher.ui.web;

import dev.parlour.core.GameInfo;
import dev.parlour.core.TextFiles;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.session.MenuModel;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.session.WorldFinder;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The page's menu, and the plays that start from it. A world is named by its id or sent whole, never by a path. */
final class MenuApi {
    record MenuJson(
            List<GameJson> games,
            List<SaveJson> plays,
            List<SaveJson> saves,
            List<String> problems,
            List<String> warnings) {}

    record GameJson(String id, String title, String blurb, List<String> extensions, List<WorldJson> worlds) {
        static GameJson of(GameEntry game) {
            GameInfo info = game.info();
            List<WorldJson> worlds = game.worlds().stream()
                    .map(FoundWorld::info)
                    .map(world -> new WorldJson(world.id(), world.title(), world.blurb()))
                    .toList();
            return new GameJson(info.id(), info.title(), info.blurb(), info.extensions(), worlds);
        }
    }

    record WorldJson(String id, String title, String blurb) {}

    record SaveJson(String name, String gameId, String title, String when) {
        static SaveJson of(SaveInfo save) {
            return new SaveJson(save.name(), save.gameId(), save.title(), save.when());
        }
    }

    private final Provider<MenuModel> menus;
    private final PlayApi plays;

    @Inject
    MenuApi(Provider<MenuModel> menus, PlayApi plays) {
        this.menus = menus;
        this.plays = plays;
    }

    MenuJson menu() {
        MenuModel menu = menus.get();
        return new MenuJson(
                menu.games().stream().map(GameJson::of).toList(),
                menu.plays().stream().map(SaveJson::of).toList(),
                menu.namedSaves().stream().map(SaveJson::of).toList(),
                menu.problems().stream().map(Problem::toString).toList(),
                plays.takeLostMoves());
    }

    FrameJson start(String gameId, String worldId, String seed) throws Failure {
        PlayRequest.WorldSource listed = (game, number) -> WorldFinder.of(
                game,
                game.world(worldId)
                        .orElseThrow(() ->
                                new Failure(game.info().title() + " has no world " + Suggestions.quote(worldId) + ".")),
                number,
                Map.of());
        return plays.start(
                new PlayRequest.NewGame(gameId, worldId.isEmpty() ? WorldFinder::first : listed, seed(seed)));
    }

    FrameJson upload(String gameId, String fileName, byte[] content, String seed) throws Failure {
        try {
            String text = TextFiles.read(new ByteArrayInputStream(content));
            return plays.start(new PlayRequest.NewGame(
                    gameId, (game, number) -> WorldFinder.uploaded(game, fileName, text, number), seed(seed)));
        } catch (IOException e) {
            throw new Failure(fileName + ": " + Failure.reason(e));
        }
    }

    private static OptionalLong seed(String typed) throws Failure {
        try {
            return typed.isBlank() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(typed.strip()));
        } catch (NumberFormatException e) {
            throw new Failure("A seed is a whole number of up to 18 digits, not " + Suggestions.quote(typed) + ".");
        }
    }
}
