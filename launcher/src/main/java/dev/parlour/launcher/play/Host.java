package dev.parlour.launcher.play;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.play.internal.GameFault;
import dev.parlour.core.play.internal.Listing;
import dev.parlour.core.play.internal.Opening;
import dev.parlour.core.play.internal.Playthrough;
import dev.parlour.launcher.plugins.Leases;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Seats a player at a game. */
public final class Host {
    private static final Logger log = LoggerFactory.getLogger(Host.class);

    /** Finds the world to play, once the seed is known. */
    @FunctionalInterface
    public interface WorldChoice {
        WorldText open(Listing game, long seed) throws Failure;

        /** Chooses by id, title or file; an empty name chooses the game's first world. */
        static WorldChoice named(String name) {
            return name.isEmpty() ? WorldText::first : (game, seed) -> WorldText.named(game, name, seed);
        }
    }

    private final Folders folders;
    private final Leases leases;

    @Inject
    Host(Folders folders, Leases leases) {
        this.leases = leases;
        this.folders = folders;
    }

    /** Returns a seed that is short enough to tell a friend. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1, 1_000_000);
    }

    /** Starts a new play. */
    public Table start(Listing game, WorldChoice choice, long seed) throws Failure {
        try {
            leases.hold(game);
            WorldText world = choice.open(game, seed);
            Playthrough playthrough = begin(new Opening(game, world.text(), seed), world);
            List<String> notices = new ArrayList<>(world.blurb().isBlank() ? List.of() : List.of(world.blurb()));
            world.findings().forEach(finding -> notices.add(world.describe(finding)));
            playthrough.vocabulary().clashes().forEach(clash -> notices.add(clash.toString()));
            return new Table(playthrough, world.title(), notices);
        } catch (GameFault fault) {
            throw failure(game, fault);
        }
    }

    /** Logs a fault that a game can't go on from, and returns what to tell the player. */
    public Failure failure(Listing game, GameFault fault) {
        log.error("{} failed", game.info(), fault);
        return new Failure(game.info().title() + " can't go on. " + fault.getMessage() + " The details are in "
                + folders.log() + ".");
    }

    private static Playthrough begin(Opening opening, WorldText world) throws Failure {
        try {
            return Playthrough.start(opening);
        } catch (InvalidWorldException e) {
            throw world.failure(e);
        }
    }
}
