package dev.parlour.launcher.session;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ticker;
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
import dev.parlour.launcher.plugins.WorldFile;
import dev.parlour.launcher.plugins.WorldTitles;
import dev.parlour.launcher.records.Records;
import dev.parlour.launcher.saves.Autosave;
import dev.parlour.launcher.saves.PlayIdentity;
import dev.parlour.launcher.saves.PlayNotes;
import dev.parlour.launcher.saves.Save;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.SaveReader;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.worlds.FixedWorlds;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldSource;
import dev.parlour.launcher.worlds.WorldText;
import dev.parlour.launcher.worlds.WorldWarnings;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens new and saved plays, and writes named saves. Its calls into a game run on the caller's thread. Thread-safe. */
public final class PlayOpener {
    private static final Logger log = LoggerFactory.getLogger(PlayOpener.class);

    private static final int MAX_NAMES_SUGGESTED = 10;

    private interface Opening {
        OpenPlay with(PluginLease lease) throws Failure;
    }

    private final Folders folders;
    private final Provider<Catalog> catalogs;
    private final PluginLeases leases;
    private final Saves saves;
    private final SeedSource seeds;
    private final Records records;
    private final Ticker ticker;
    private final FixedWorlds fixedWorlds;

    @Inject
    PlayOpener(
            Folders folders,
            Provider<Catalog> catalogs,
            PluginLeases leases,
            Saves saves,
            SeedSource seeds,
            Records records,
            Ticker ticker,
            FixedWorlds fixedWorlds) {
        this.fixedWorlds = fixedWorlds;
        this.records = records;
        this.ticker = ticker;
        this.folders = folders;
        this.catalogs = catalogs;
        this.leases = leases;
        this.saves = saves;
        this.seeds = seeds;
    }

    /** Returns the installed game with this id or title, or says which games there are. */
    public GameEntry game(String name) throws Failure {
        Catalog catalog = catalogs.get();
        List<String> ids =
                catalog.games().stream().map(game -> game.info().id()).toList();
        return catalog.gameCalled(name)
                .orElseThrow(() -> Failure.wrongUsage("There is no game " + Suggestions.quote(name) + "."
                        + Suggestions.suggestion(name, ids)
                        + (ids.isEmpty() ? " None is installed." : " The games are: " + String.join(", ", ids) + ".")
                        + (catalog.problems().isEmpty()
                                ? ""
                                : " Some files were refused; \"parlour list\" says why.")));
    }

    /** Logs a fault that ends a play, and returns the message for the player. */
    public Failure failure(GameEntry game, GameFault fault) {
        log.error("{} failed", game.info(), fault);
        return new Failure(game.info().title() + " can't go on. " + fault.getMessage() + " The details are in "
                + folders.log() + ".");
    }

    /** Logs a fault in part of a view, which does not affect the state, and returns the message for the player. */
    Failure viewFailure(GameEntry game, GameFault fault) {
        log.error("{} failed", game.info(), fault);
        return new Failure("A part of the game can't be shown: " + fault.getMessage() + " No move has been lost.");
    }

    OpenPlay open(PlayRequest request) throws Failure {
        if (request instanceof PlayRequest.NewGame game) {
            return start(
                    game(game.gameId()), game.world(), game.seed().orElseGet(seeds::nextSeed), game.players(), false);
        }
        return resume(((PlayRequest.Resume) request).save(), "Resumed");
    }

    OpenPlay load(String name) throws Failure {
        if (name.isEmpty()) {
            List<String> names = saves.named().stream()
                    .limit(MAX_NAMES_SUGGESTED)
                    .map(SaveInfo::name)
                    .toList();
            throw new Failure("Name the save to load: load NAME. "
                    + (names.isEmpty() ? "There is none yet." : "The newest are: " + String.join(", ", names) + "."));
        }
        return resume(saves.find(name), "Loaded");
    }

    /** Writes a named save, and returns what to tell the player. */
    String saveAs(String name, OpenPlay play) throws Failure {
        if (name.isEmpty()) {
            throw new Failure("Give the save a name: save NAME. Even without one, every move is kept.");
        }
        Saves.Written written = saves.write(
                name, play.identity(), play.playthrough(), play.tracker().notes());
        return "Saved as " + Suggestions.quote(written.name()) + "."
                + written.keptAs()
                        .map(kept -> " It replaced a save of another play, which is kept as " + Suggestions.quote(kept)
                                + ".")
                        .orElse(written.replaced() ? " It replaced the earlier save of that name." : "");
    }

    /** Starts the same world with a fresh seed. A world that came from a file is taken from the play, not the disk. */
    OpenPlay again(OpenPlay play) throws Failure {
        PlayIdentity was = play.identity();
        String text = play.playthrough().setup().worldText();
        String name = was.worldId().isEmpty() ? was.fileName() : was.worldTitle();
        WorldSource world = was.worldId().isEmpty() || was.worldId().contains("#")
                ? (game, seed) -> WorldText.plain(name, name, text).withId(was.worldId(), play.nextLevel())
                : (game, seed) -> WorldFinder.of(
                        game,
                        game.world(was.worldId())
                                .orElseThrow(() -> new Failure("The world " + Suggestions.quote(was.worldId())
                                        + " is no longer installed. Type restart to play this game from its start.")),
                        seed,
                        was.options());
        return start(play.game(), world, seeds.nextSeed(), was.players(), true);
    }

    /** Starts the next level of a pack, of which there must be one. */
    OpenPlay next(OpenPlay play) throws Failure {
        return start(
                play.game(),
                play.nextLevel().orElseThrow().source(),
                seeds.nextSeed(),
                play.identity().players(),
                true);
    }

    private OpenPlay start(GameEntry game, WorldSource source, long seed, List<String> players, boolean isLatest)
            throws Failure {
        return withLease(game, lease -> {
            long began = ticker.read();
            WorldText world = source.open(game, seed);
            Playthrough play;
            try {
                play = Playthrough.start(new GameSetup(game, world.text(), seed));
            } catch (InvalidWorldException e) {
                throw world.failure(e);
            }
            boolean isFixed = fixedWorlds.isFixed(play, source, ticker.read() - began);
            List<String> notices = new ArrayList<>(world.blurb().isBlank() ? List.of() : List.of(world.blurb()));
            notices.addAll(WorldWarnings.of(game, world));
            Seating seating = Seating.of(play, players);
            PlayIdentity identity = new PlayIdentity(
                    HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()),
                    game.info().id(),
                    game.info().title(),
                    world.id(),
                    world.title(),
                    world.id().isEmpty() ? world.title() : "",
                    world.options(),
                    seating.players(),
                    seed,
                    isFixed);
            return begin(
                    seating,
                    withOwnTitle(identity, game, world.text()),
                    PlayNotes.NONE,
                    world.next(),
                    notices,
                    Optional.empty(),
                    isLatest,
                    lease);
        });
    }

    /** Opens a save. The first message starts with the verb, so that the intro is not mistaken for a new game. */
    private OpenPlay resume(SaveInfo info, String verb) throws Failure {
        Save save = SaveReader.read(info.file());
        String gameId = save.identity().gameId();
        GameEntry game = catalogs.get()
                .game(gameId)
                .orElseThrow(() -> cannotOpen(
                        info, "Its game, " + Suggestions.quote(gameId) + ", is not installed. Install it again."));
        return withLease(game, lease -> {
            PlayIdentity identity =
                    withOwnTitle(save.identityIn(game), game, save.recording().worldText());
            ResumedPlay resumed = replay(game, save, info);
            List<String> notices = new ArrayList<>(resumed.warnings());
            boolean isExact = notices.isEmpty();
            notices.add(0, verb + " " + Suggestions.quote(info.name()) + ": " + identity.title() + ".");
            if (!isExact) {
                notices.add("The save " + Suggestions.quote(info.name()) + " has been left as it is.");
            }
            if (save.wasTorn()) {
                notices.add("The last line of the save was cut short, and has been dropped.");
            }
            game.world(identity.worldId())
                    .filter(world -> !(world.world() instanceof WorldFile))
                    .map(world -> world.info().blurb())
                    .filter(blurb -> !blurb.isBlank())
                    .ifPresent(notices::add);
            notices.addAll(
                    WorldWarnings.ofSaved(game, identity, save.recording().worldText()));
            Optional<SaveInfo> own = Optional.of(info).filter(any -> isExact);
            Optional<WorldText.NextLevel> next = WorldFinder.nextAfter(game, identity.worldId());
            return begin(
                    restoreSeating(resumed.playthrough(), identity, notices),
                    identity,
                    // Going back to an earlier save takes moves back, as undo does.
                    saves.latestToContinue().stream().anyMatch(info::isBehind)
                            ? save.notes().withUndo()
                            : save.notes(),
                    next,
                    notices,
                    own,
                    true,
                    lease);
        });
    }

    /** Uses the title that an unlisted file gives itself, if any. A listed world already has its title. */
    private static PlayIdentity withOwnTitle(PlayIdentity identity, GameEntry game, String worldText) {
        return identity.worldId().isEmpty()
                ? WorldTitles.inText(game, worldText)
                        .map(identity::withWorldTitle)
                        .orElse(identity)
                : identity;
    }

    /** A save opens even if one of its bots has been uninstalled, since the journal holds that bot's moves. */
    private static Seating restoreSeating(Playthrough play, PlayIdentity identity, List<String> notices)
            throws Failure {
        try {
            return Seating.of(play, identity.players());
        } catch (Failure failure) {
            notices.add(failure.getMessage() + " The default players take the seats.");
            return Seating.of(play, List.of());
        }
    }

    private static ResumedPlay replay(GameEntry game, Save save, SaveInfo info) throws Failure {
        try {
            return ResumedPlay.of(game, save.recording());
        } catch (InvalidWorldException e) {
            throw cannotOpen(info, game.info().title() + " no longer reads its world: " + e.getMessage());
        } catch (ResumedPlay.MissingCommandException e) {
            throw cannotOpen(info, e.getMessage() + " Install the add-on again.");
        } catch (GameFault fault) {
            // A game throws these to reject a snapshot that the journal depends on.
            if (fault.getCause() instanceof IOException || fault.getCause() instanceof InvalidWorldException) {
                throw cannotOpen(info, String.valueOf(fault.getCause().getMessage()));
            }
            throw fault;
        }
    }

    private static Failure cannotOpen(SaveInfo info, String why) {
        return new Failure("The save " + info.file() + " can't be opened. " + why + " It has been left as it is.");
    }

    private OpenPlay begin(
            Seating seating,
            PlayIdentity identity,
            PlayNotes notes,
            Optional<WorldText.NextLevel> next,
            List<String> notices,
            Optional<SaveInfo> resumed,
            boolean isLatest,
            PluginLease lease) {
        Playthrough play = seating.play;
        List<String> messages = new ArrayList<>(notices);
        if (!seating.players().isEmpty()) {
            messages.add(IntStream.range(0, seating.players().size())
                    .mapToObj(seat ->
                            seating.nameOf(seat) + " (" + seating.players().get(seat) + ")")
                    .collect(joining(", ", "Players: ", ".")));
        }
        play.vocabulary().clashes().forEach(clash -> messages.add(clash.toString()));
        List<String> intro = play.intro();
        PlayTracker tracker = new PlayTracker(seating, ticker, notes);
        Autosave autosave = new Autosave(saves, ticker, play, identity, tracker::notes, resumed);
        autosave.begin(isLatest).ifPresent(messages::add);
        tracker.recapBefore(intro).ifPresent(messages::add);
        messages.addAll(intro);
        return new OpenPlay(
                play,
                identity,
                Turn.of(Turn.Outcome.SHOW, messages),
                autosave,
                new Revision(identity, play.journal()),
                seating,
                tracker,
                new Scorekeeper(records, identity, seating),
                next,
                lease);
    }

    /** Keeps the game's jars open for a play, and releases them if the play fails to open. */
    private OpenPlay withLease(GameEntry game, Opening opening) throws Failure {
        try {
            PluginLease lease = leases.hold(game);
            try {
                return opening.with(lease);
            } catch (Failure | RuntimeException e) {
                lease.close();
                throw e;
            }
        } catch (GameFault fault) {
            throw failure(game, fault);
        }
    }
}
