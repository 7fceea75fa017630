package dev.parlour.launcher.ui.web;

import dev.parlour.core.TextFiles;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.Games;
import dev.parlour.launcher.session.Table;
import dev.parlour.launcher.session.WorldText;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Provider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** The page's menu, and the plays that start from it. A world is named by its id or sent whole, never by a path. */
final class MenuApi {
    private static final int MOST_PLAYS_OFFERED = 12;

    private final Provider<Catalog> catalogs;
    private final GameSessions host;
    private final Saves saves;

    MenuApi(Provider<Catalog> catalogs, GameSessions host, Saves saves) {
        this.catalogs = catalogs;
        this.host = host;
        this.saves = saves;
    }

    Fields menu() {
        Catalog catalog = catalogs.get();
        List<?> games = catalog.games().stream().map(MenuApi::json).toList();
        List<?> problems = catalog.problems().stream().map(Problem::toString).toList();
        List<?> plays = json(saves.toContinue(MOST_PLAYS_OFFERED));
        return Fields.of("games", games)
                .with("problems", problems)
                .with("plays", plays)
                .with("saves", json(saves.named()));
    }

    Table start(String gameId, String worldId, String seed) throws Failure {
        GameEntry game = Games.named(catalogs.get(), gameId);
        if (worldId.isEmpty()) {
            return host.start(game, WorldText::first, seed(seed));
        }
        FoundWorld world = game.world(worldId)
                .orElseThrow(
                        () -> new Failure(game.info().title() + " has no world " + Suggestions.quote(worldId) + "."));
        return host.start(game, (listing, number) -> WorldText.of(listing, world, number), seed(seed));
    }

    Table start(String gameId, String fileName, byte[] content, String seed) throws Failure {
        GameEntry game = Games.named(catalogs.get(), gameId);
        try {
            String text = TextFiles.read(new ByteArrayInputStream(content));
            return host.start(
                    game, (listing, any) -> WorldText.converted(listing, fileName, fileName, text), seed(seed));
        } catch (IOException e) {
            throw new Failure(fileName + ": " + Failure.reason(e));
        }
    }

    private static long seed(String typed) throws Failure {
        try {
            return typed.isBlank() ? GameSessions.freshSeed() : Long.parseLong(typed.strip());
        } catch (NumberFormatException e) {
            throw new Failure("A seed is a whole number of up to 18 digits, not " + Suggestions.quote(typed) + ".");
        }
    }

    private static Fields json(GameEntry game) {
        return Fields.of("id", game.info().id())
                .with("title", game.info().title())
                .with("blurb", game.info().blurb())
                .with("extensions", game.info().extensions())
                .with(
                        "worlds",
                        game.worlds().stream()
                                .map(FoundWorld::info)
                                .map(world -> Fields.of("id", world.id())
                                        .with("title", world.title())
                                        .with("blurb", world.blurb()))
                                .toList());
    }

    private static List<Fields> json(List<SaveInfo> saves) {
        return saves.stream()
                .map(save -> Fields.of("name", save.name())
                        .with("gameId", save.gameId())
                        .with("title", save.title())
                        .with("when", save.when()))
                .toList();
    }
}
