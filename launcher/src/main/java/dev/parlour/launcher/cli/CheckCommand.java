package dev.parlour.launcher.cli;

import dev.parlour.core.Finding;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.launcher.plugins.JarInspector;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.SeedSource;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldText;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Checks that a world starts, and prints the findings of its game's check. For a plugin, it runs {@link JarCheck}. */
@Command(
        name = "check",
        description = "Check a world, or a plugin",
        customSynopsis = {"parlour check [OPTIONS] GAME WORLD", "   or: parlour check [OPTIONS] FILE.jar"})
final class CheckCommand implements Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "GAME|FILE.jar",
            description = "A game's id, or a plugin's jar or folder of classes")
    String gameOrJar = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "WORLD", description = "A world's id or file")
    @Nullable
    String worldName;

    @Mixin
    SeedOption seedOption = new SeedOption();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Inject
    JarInspector inspector;

    @Inject
    PlayOpener opener;

    @Inject
    SeedSource seeds;

    @Inject
    Streams streams;

    @Override
    public void validate() throws Failure {
        if (worldName == null && !gameOrJar.matches("(?s).*[./\\\\].*")) {
            throw Failure.wrongUsage(
                    "An argument is missing. Use: parlour check GAME WORLD, or parlour check FILE.jar");
        }
        if (worldName == null && !options.values().isEmpty()) {
            throw Failure.wrongUsage("--set can't be used with \"parlour check FILE.jar\".");
        }
        if (worldName == null && seedOption.value().isPresent()) {
            throw Failure.wrongUsage("--seed can't be used with \"parlour check FILE.jar\".");
        }
    }

    @Override
    public void run() throws Failure {
        if (worldName == null) {
            JarCheck.run(ArgumentParser.path(gameOrJar), inspector, streams);
        } else {
            checkWorld(worldName);
        }
    }

    private void checkWorld(String name) throws Failure {
        GameEntry game = opener.game(gameOrJar);
        long seed = seedOption.value().orElseGet(seeds::nextSeed);
        try {
            WorldText world = WorldFinder.named(game, name, seed, options.values());
            String seedNote = game.world(name).isPresent() ? " (seed " + seed + ")" : "";
            boolean isPack = world.next().isPresent() && WorldFinder.namesWholePack(game, name);
            Set<Finding.Severity> found = EnumSet.noneOf(Finding.Severity.class);
            int levels = 1;
            for (; isPack && world.next().isPresent(); levels++) {
                found.addAll(report(game, world, seed, true));
                world = world.next().get().source().open(game, seed);
            }
            found.addAll(report(game, world, seed, isPack));
            String subject = isPack ? name + ", with " + levels + " levels," : world.source() + seedNote;
            if (found.contains(Finding.Severity.ERROR)) {
                throw new Failure(subject + " fails the check.");
            }
            streams.println(subject + " passes the check"
                    + (found.contains(Finding.Severity.WARNING) ? ", with warnings." : "."));
        } catch (GameFault fault) {
            throw opener.failure(game, fault);
        }
    }

    /**
     * Prints the findings for one world. In a pack, a level that does not start is reported and the check continues.
     */
    private List<Finding.Severity> report(GameEntry entry, WorldText world, long seed, boolean isInPack)
            throws Failure {
        List<Finding> findings = new ArrayList<>(world.findings());
        try {
            new GameSetup(entry, world.text(), seed).start();
            findings.addAll(world.check(entry));
        } catch (InvalidWorldException e) {
            if (!isInPack) {
                throw world.failure(e);
            }
            findings.add(Finding.error(String.valueOf(e.getMessage())).atLine(e.line()));
        }
        findings.forEach(finding -> streams.println(world.describe(finding)));
        return findings.stream().map(Finding::severity).toList();
    }
}
