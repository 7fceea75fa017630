package dev.parlour.launcher.cli;

import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.SeedSource;
import dev.parlour.launcher.session.WorldText;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** Checks that a world starts, and prints what its game finds in it. */
final class CheckAction implements Action {
    private final Arguments arguments;
    private final PlayOpener opener;
    private final SeedSource seeds;
    private final Streams streams;

    @Inject
    CheckAction(Arguments arguments, PlayOpener opener, SeedSource seeds, Streams streams) {
        this.arguments = arguments;
        this.opener = opener;
        this.seeds = seeds;
        this.streams = streams;
    }

    @Override
    public int run() throws Failure {
        GameEntry game = opener.game(arguments.operand(0));
        long seed = arguments.seed().orElseGet(seeds::nextSeed);
        try {
            WorldText world = WorldText.named(game, arguments.operand(1), seed);
            List<Finding> findings = findings(game, world, seed);
            findings.forEach(finding -> streams.println(world.describe(finding)));
            boolean failed = findings.stream().anyMatch(finding -> finding.severity() == Finding.Severity.ERROR);
            String made = game.world(arguments.operand(1)).isPresent() ? " (seed " + seed + ")" : "";
            if (failed) {
                throw new Failure(world.source() + made + " fails the check.");
            }
            boolean warned = findings.stream().anyMatch(finding -> finding.severity() == Finding.Severity.WARNING);
            streams.println(world.source() + made + " passes the check" + (warned ? ", with warnings." : "."));
            return 0;
        } catch (GameFault fault) {
            throw opener.failure(game, fault);
        }
    }

    private static List<Finding> findings(GameEntry listing, WorldText world, long seed) throws Failure {
        try {
            new GameSetup(listing, world.text(), seed).start();
        } catch (InvalidWorldException e) {
            throw world.failure(e);
        }
        Game<?> game = listing.found().game();
        List<Finding> findings = new ArrayList<>(world.findings());
        findings.addAll(Guard.call(game, "check()", () -> List.copyOf(game.check(world.text()))));
        return findings;
    }
}
