package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.session.DailySeed;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import dev.parlour.launcher.worlds.WorldSource;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays one game. */
@Command(name = "play", description = "Play a game")
final class PlayCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "GAME", description = "A game's id, as \"parlour list\" shows it")
    String gameName = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "WORLD",
            description = "A world's id or file (default: the game's first world)")
    String worldName = "";

    @Mixin
    SeedOption seedOption = new SeedOption();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Option(
            names = "--players",
            paramLabel = "LIST",
            split = ",",
            description = "The player for each seat: human, random, computer[:easy|medium|hard], or a bot")
    List<String> players = new ArrayList<>();

    @Option(names = "--daily", description = "Take the seed from today's date, the same for everyone")
    boolean isDaily;

    @Inject
    DailySeed daily;

    @Inject
    PlayOpener opener;

    @Inject
    FrontEnd frontEnd;

    @Override
    public void validate() throws Failure {
        if (isDaily && seedOption.value().isPresent()) {
            throw Failure.wrongUsage("--daily chooses the seed, so leave --seed out.");
        }
    }

    @Override
    public void run() throws Failure {
        GameEntry game = opener.game(gameName);
        frontEnd.play(new PlayRequest.NewGame(
                game.info().id(),
                WorldSource.named(worldName, options.values()),
                isDaily ? OptionalLong.of(daily.today()) : seedOption.value(),
                players));
    }
}
