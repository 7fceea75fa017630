package dev.parlour.launcher.cli;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.search.Match;
import dev.parlour.launcher.plugins.PluginLease;
import dev.parlour.launcher.plugins.PluginLeases;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.SeedSource;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.ui.Mode;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldText;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/**
 * Plays computer players against each other. Progress goes to standard error, so standard output has only the result.
 */
@Command(name = "match", description = "Play computer players against each other, and count their wins")
final class MatchCommand implements Subcommand {
    private static final long NANOS_BETWEEN_REPORTS = 1_000_000_000;

    @Parameters(index = "0", paramLabel = "GAME", description = "A game's id, as \"parlour list\" shows it")
    String gameName = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "WORLD",
            description = "A world's id or file (default: the game's first world)")
    String worldName = "";

    @Option(
            names = "--players",
            paramLabel = "LIST",
            split = ",",
            description = "The player for each seat: random, computer[:easy|medium|hard], or a bot")
    List<String> players = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N", description = "How many games to play (default: 20)")
    String games = "20";

    @Mixin
    SeedOption seedOption = new SeedOption();

    @Mixin
    WorldOptions options = new WorldOptions();

    @ParentCommand
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    Arguments arguments;

    @Inject
    PlayOpener opener;

    @Inject
    PluginLeases leases;

    @Inject
    SeedSource seeds;

    @Inject
    Streams streams;

    @Override
    public void validate() throws Failure {
        if (players.isEmpty()) {
            throw Failure.wrongUsage("A match needs a player for each seat, such as --players computer,random.");
        }
        if (!games.matches("0*[1-9][0-9]{0,5}")) {
            throw Failure.wrongUsage(
                    "--games takes a whole number from 1 to 999999, not " + Suggestions.quote(games) + ".");
        }
    }

    @Override
    public void run() throws Failure {
        GameEntry game = opener.game(gameName);
        long firstSeed = seedOption.value().orElseGet(seeds::nextSeed);
        int total = Integer.parseInt(games);
        Match match = new Match(players);
        PluginLease lease = leases.hold(game);
        try (lease) {
            long nextReport = System.nanoTime();
            while (match.games() < total) {
                play(match, game, firstSeed + match.games());
                if (match.games() == total || System.nanoTime() - nextReport >= 0) {
                    streams.error(progress(match, total, firstSeed));
                    nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
                }
            }
        }
        streams.println(arguments.mode() == Mode.JSON ? json(match) : text(match, game, firstSeed));
    }

    private void play(Match match, GameEntry game, long seed) throws Failure {
        try {
            WorldText world = WorldFinder.named(game, worldName, seed, options.values());
            try {
                match.play(new GameSetup(game, world.text(), seed));
            } catch (InvalidWorldException e) {
                throw world.failure(e);
            } catch (IllegalArgumentException e) {
                throw Failure.wrongUsage(String.valueOf(e.getMessage()));
            }
        } catch (GameFault fault) {
            streams.error("The match ended in game " + (match.games() + 1) + ", which has the seed " + seed + ".");
            throw opener.failure(game, fault);
        }
    }

    private static String progress(Match match, int total, long firstSeed) {
        return "Played " + match.games() + " of " + total + " from seed " + firstSeed + ". Wins: "
                + match.seats().stream()
                        .map(seat -> seat.name() + " " + seat.wins())
                        .collect(joining(", "))
                + ". " + draws(match) + ".";
    }

    private static String draws(Match match) {
        return "Draws: " + match.draws()
                + (match.stopped() == 0
                        ? ""
                        : ", with " + match.stopped() + " stopped after " + Match.MOST_MOVES + " moves");
    }

    private static String text(Match match, GameEntry game, long firstSeed) {
        List<String> lines = new ArrayList<>();
        lines.add(game.info().title() + ": " + match.games() + (match.games() == 1 ? " game" : " games") + " from seed "
                + firstSeed);
        for (Match.Seat seat : match.seats()) {
            Match.Interval interval = Match.wilsonInterval(seat.wins(), match.games());
            lines.add(String.format(
                    Locale.ROOT,
                    "%s (%s): %d %s, %.1f%% (95%% confidence interval %.1f%% to %.1f%%)%s",
                    seat.name(),
                    seat.player(),
                    seat.wins(),
                    seat.wins() == 1 ? "win" : "wins",
                    100.0 * seat.wins() / match.games(),
                    100 * interval.low(),
                    100 * interval.high(),
                    seat.meanScore()
                            .map(mean -> "; " + mean.label() + ": " + rounded(mean) + " on average")
                            .orElse("")));
        }
        lines.add(draws(match));
        return String.join("\n", lines);
    }

    private static String json(Match match) {
        List<Match.Seat> seats = match.seats();
        String wins = seats.stream().map(seat -> String.valueOf(seat.wins())).collect(joining(", "));
        String scores = seats.stream()
                .map(seat -> seat.meanScore().map(MatchCommand::rounded).orElse("null"))
                .collect(joining(", "));
        boolean hasScores = seats.stream().anyMatch(seat -> seat.meanScore().isPresent());
        return "{\"games\": " + match.games() + ", \"wins\": [" + wins + "], \"draws\": " + match.draws()
                + (hasScores ? ", \"meanScores\": [" + scores + "]" : "") + "}";
    }

    private static String rounded(Match.MeanScore mean) {
        return String.format(Locale.ROOT, "%.2f", mean.value());
    }
}
