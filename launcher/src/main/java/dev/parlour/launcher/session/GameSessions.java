package dev.parlour.launcher.session;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.ResumedPlay;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.plugins.PluginLease;
import dev.parlour.launcher.plugins.PluginLeases;
import dev.parlour.launcher.saves.Autosave;
import dev.parlour.launcher.saves.Save;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.SaveReader;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Seats a player at a new game or a saved one. Thread-safe. */
public final class GameSessions {
    private static final Logger log = LoggerFactory.getLogger(GameSessions.class);

    /** Finds the world to play, once the seed is known. */
    @FunctionalInterface
    public interface WorldChoice {
        WorldText open(GameEntry game, long seed) throws Failure;

        /** Chooses by id, title or file; an empty name chooses the game's first world. */
        static WorldChoice named(String name) {
            return name.isEmpty() ? WorldText::first : (game, seed) -> WorldText.named(game, name, seed);
        }
    }

    private interface Seating {
        Seat with(PluginLease lease) throws Failure;
    }

    private final Folders folders;
    private final Provider<Catalog> catalogs;
    private final PluginLeases leases;
    private final Saves saves;

    @Inject
    GameSessions(Folders folders, Provider<Catalog> catalogs, PluginLeases leases, Saves saves) {
        this.folders = folders;
        this.catalogs = catalogs;
        this.leases = leases;
        this.saves = saves;
    }

    /** Returns a seed that is short enough to tell a friend. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1, 1_000_000);
    }

    /** Starts a new play. */
    public Table start(GameEntry game, WorldChoice choice, long seed) throws Failure {
        return new Table(this, saves, newSeat(game, choice, seed));
    }

    /** Goes on from a save. Only a play's own journal is written to, and only if it opens without a doubt. */
    public Table resume(SaveInfo save) throws Failure {
        return new Table(this, saves, savedSeat(save, "Resumed"));
    }

    /** Logs a fault that a game can't go on from, and returns what to tell the player. */
    public Failure failure(GameEntry game, GameFault fault) {
        log.error("{} failed", game.info(), fault);
        return new Failure(game.info().title() + " can't go on. " + fault.getMessage() + " The details are in "
                + folders.log() + ".");
    }

    Seat newSeat(GameEntry game, WorldChoice choice, long seed) throws Failure {
        return holding(game, lease -> {
            WorldText world = choice.open(game, seed);
            List<String> notices = new ArrayList<>(world.blurb().isBlank() ? List.of() : List.of(world.blurb()));
            world.findings().forEach(finding -> notices.add(world.describe(finding)));
            try {
                Playthrough play = Playthrough.start(new GameSetup(game, world.text(), seed));
                return seat(play, title(game, world), choice, notices, Optional.empty(), lease);
            } catch (InvalidWorldException e) {
                throw world.failure(e);
            }
        });
    }

    /** Opens a save. Its welcome starts with the verb, so that the introduction isn't taken for a fresh start. */
    Seat savedSeat(SaveInfo info, String verb) throws Failure {
        SaveReader.Read read = SaveReader.read(info.file());
        Save save = read.save();
        GameEntry game = catalogs.get()
                .game(save.gameId())
                .orElseThrow(() -> closed(
                        info,
                        "Its game, " + Suggestions.quote(save.gameId()) + ", is not installed. Put its jar back."));
        return holding(game, lease -> {
            ResumedPlay resumption = replay(game, save, info);
            List<String> notices = new ArrayList<>(resumption.warnings());
            boolean isSure = notices.isEmpty();
            notices.add(0, verb + " " + Suggestions.quote(info.name()) + ": " + save.title() + ".");
            if (!isSure) {
                notices.add("The save " + Suggestions.quote(info.name()) + " has been left as it is.");
            }
            if (read.wasTorn()) {
                notices.add("The last line of the save was cut short, and has been dropped.");
            }
            WorldText world = new WorldText(
                    worldTitle(game, save.title()),
                    "",
                    info.name(),
                    save.recording().worldText(),
                    List.of());
            Optional<SaveInfo> own = Optional.of(info).filter(any -> isSure);
            return seat(resumption.playthrough(), save.title(), (any, seed) -> world, notices, own, lease);
        });
    }

    private static String title(GameEntry game, WorldText world) {
        return game.info().title() + (world.title().isEmpty() ? "" : ": " + world.title());
    }

    /** Takes the world's part out of a {@link #title}. The game's part may hold a colon, or have changed since. */
    private static String worldTitle(GameEntry game, String title) {
        return title.replaceFirst("^(" + Pattern.quote(game.info().title()) + "|.*?)(: |$)", "");
    }

    private static ResumedPlay replay(GameEntry game, Save save, SaveInfo info) throws Failure {
        try {
            return ResumedPlay.of(game, save.recording());
        } catch (InvalidWorldException e) {
            throw closed(info, game.info().title() + " no longer reads its world: " + e.getMessage());
        } catch (ResumedPlay.MissingCommandException e) {
            throw closed(info, e.getMessage() + " Put the add-on's jar back.");
        } catch (GameFault fault) {
            // These are how a game refuses a snapshot that the journal can't do without.
            if (fault.getCause() instanceof IOException || fault.getCause() instanceof InvalidWorldException) {
                throw closed(info, String.valueOf(fault.getCause().getMessage()));
            }
            throw fault;
        }
    }

    private static Failure closed(SaveInfo info, String why) {
        return new Failure("The save " + info.file() + " can't be opened. " + why + " It has been left as it is.");
    }

    private Seat seat(
            Playthrough play,
            String title,
            WorldChoice world,
            List<String> notices,
            Optional<SaveInfo> resumed,
            PluginLease lease) {
        List<String> messages = new ArrayList<>(notices);
        play.vocabulary().clashes().forEach(clash -> messages.add(clash.toString()));
        List<String> intro = play.intro();
        Autosave autosave = new Autosave(saves, play, title, resumed);
        autosave.begin().ifPresent(messages::add);
        messages.addAll(intro);
        return new Seat(play, title, world, Turn.of(Turn.Outcome.SHOW, messages), autosave, lease);
    }

    /** Holds the game's jars open for a seat, and lets go of them if there is none. */
    private Seat holding(GameEntry game, Seating seating) throws Failure {
        try {
            PluginLease lease = leases.hold(game);
            try {
                return seating.with(lease);
            } catch (Failure | RuntimeException e) {
                lease.close();
                throw e;
            }
        } catch (GameFault fault) {
            throw failure(game, fault);
        }
    }
}
