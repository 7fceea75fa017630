package dev.parlour.launcher.web;

import dev.parlour.core.TextFiles;
import dev.parlour.core.play.internal.Catalog;
import dev.parlour.core.play.internal.FoundWorld;
import dev.parlour.core.play.internal.Listing;
import dev.parlour.core.play.internal.Mistakes;
import dev.parlour.core.play.internal.Problem;
import dev.parlour.launcher.play.Games;
import dev.parlour.launcher.play.Host;
import dev.parlour.launcher.play.Table;
import dev.parlour.launcher.play.WorldText;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Provider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** The page's menu, and the plays that start from it. A world is named by its id or sent whole, never by a path. */
final class Lobby {
    private static final int MOST_PLAYS_OFFERED = 12;

    private final Provider<Catalog> catalogs;
    private final Host host;
    private final Saves saves;

    Lobby(Provider<Catalog> catalogs, Host host, Saves saves) {
        this.catalogs = catalogs;
        this.host = host;
        this.saves = saves;
    }

    Fields menu() {
        Catalog catalog = catalogs.get();
        List<?> games = catalog.games().stream().map(Lobby::json).toList();
        List<?> problems = catalog.problems().stream().map(Problem::toString).toList();
        List<?> plays = json(saves.toContinue(MOST_PLAYS_OFFERED));
        return Fields.of("games", games)
                .with("problems", problems)
                .with("plays", plays)
                .with("saves", json(saves.named()));
    }

    Table start(String gameId, String worldId, String seed) throws Failure {
        Listing game = Games.named(catalogs.get(), gameId);
        if (worldId.isEmpty()) {
            return host.start(game, WorldText::first, seed(seed));
        }
        FoundWorld world = game.world(worldId)
                .orElseThrow(() -> new Failure(game.info().title() + " has no world " + Mistakes.quote(worldId) + "."));
        return host.start(game, (listing, number) -> WorldText.of(listing, world, number), seed(seed));
    }

    Table start(String gameId, String fileName, byte[] content, String seed) throws Failure {
        Listing game = Games.named(catalogs.get(), gameId);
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
            return typed.isBlank() ? Host.freshSeed() : Long.parseLong(typed.strip());
        } catch (NumberFormatException e) {
            throw new Failure("A seed is a whole number of up to 18 digits, not " + Mistakes.quote(typed) + ".");
        }
    }

    private static Fields json(Listing game) {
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
