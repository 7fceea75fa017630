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
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens new and saved plays, and writes named saves. Its calls into a game run on the caller's thread. Thread-safe. */
public final class PlayOpener {
    private static final Logger log = LoggerFactory.getLogger(PlayOpener.class);

    private static final int MOST_NAMES_SUGGESTED = 10;

    private interface Opening {
        OpenPlay with(PluginLease lease) throws Failure;
    }

    private final Folders folders;
    private final Provider<Catalog> catalogs;
    private final PluginLeases leases;
    private final Saves saves;
    private final SeedSource seeds;

    @Inject
    PlayOpener(Folders folders, Provider<Catalog> catalogs, PluginLeases leases, Saves saves, SeedSource seeds) {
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

    /** Logs a fault that a game can't go on from, and returns what to tell the player. */
    public Failure failure(GameEntry game, GameFault fault) {
        log.error("{} failed", game.info(), fault);
        return new Failure(game.info().title() + " can't go on. " + fault.getMessage() + " The details are in "
                + folders.log() + ".");
    }

    /** Logs a fault in a part of a view, which leaves the state as it is, and returns what to tell the player. */
    Failure viewFailure(GameEntry game, GameFault fault) {
        log.error("{} failed", game.info(), fault);
        return new Failure("A part of the game can't be shown: " + fault.getMessage() + " No move has been lost.");
    }

    OpenPlay open(PlayRequest request) throws Failure {
        if (request instanceof PlayRequest.NewGame game) {
            return start(game(game.gameId()), game.world(), game.seed().orElseGet(seeds::nextSeed));
        }
        return resume(((PlayRequest.Resume) request).save(), "Resumed");
    }

    OpenPlay load(String name) throws Failure {
        if (name.isEmpty()) {
            List<String> names = saves.named().stream()
                    .limit(MOST_NAMES_SUGGESTED)
                    .map(SaveInfo::name)
                    .toList();
            throw new Failure("Say which save: load NAME. "
                    + (names.isEmpty() ? "There is none yet." : "The newest are: " + String.join(", ", names) + "."));
        }
        return resume(saves.find(name), "Loaded");
    }

    /** Writes a named save, and returns what to tell the player. */
    String saveAs(String name, OpenPlay play) throws Failure {
        if (name.isEmpty()) {
            throw new Failure("Give the save a name: save NAME. Even without one, every move is kept.");
        }
        return "Saved as "
                + Suggestions.quote(saves.write(
                        name, Save.of(play.playthrough(), play.title().name()))) + ".";
    }

    /** Starts the same world with a fresh seed. */
    OpenPlay again(OpenPlay play) throws Failure {
        return start(play.game(), play.world(), seeds.nextSeed());
    }

    private OpenPlay start(GameEntry game, PlayRequest.WorldSource choice, long seed) throws Failure {
        return holding(game, lease -> {
            WorldText world = choice.open(game, seed);
            List<String> notices = new ArrayList<>(world.blurb().isBlank() ? List.of() : List.of(world.blurb()));
            world.findings().forEach(finding -> notices.add(world.describe(finding)));
            try {
                Playthrough play = Playthrough.start(new GameSetup(game, world.text(), seed));
                return begin(play, world.title(), choice, notices, Optional.empty(), lease);
            } catch (InvalidWorldException e) {
                throw world.failure(e);
            }
        });
    }

    /** Opens a save. Its welcome starts with the verb, so that the introduction isn't taken for a fresh start. */
    private OpenPlay resume(SaveInfo info, String verb) throws Failure {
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
            return begin(resumption.playthrough(), world.title(), (any, seed) -> world, notices, own, lease);
        });
    }

    /** Takes the world's part out of a save's title. The game's part may hold a colon, or have changed since. */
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

    private OpenPlay begin(
            Playthrough play,
            String worldTitle,
            PlayRequest.WorldSource world,
            List<String> notices,
            Optional<SaveInfo> resumed,
            PluginLease lease) {
        Title title = new Title(
                play.setup().entry().info().title(), worldTitle, play.setup().seed());
        List<String> messages = new ArrayList<>(notices);
        play.vocabulary().clashes().forEach(clash -> messages.add(clash.toString()));
        List<String> intro = play.intro();
        Autosave autosave = new Autosave(saves, play, title.name(), resumed);
        autosave.begin().ifPresent(messages::add);
        messages.addAll(intro);
        return new OpenPlay(play, title, world, Turn.of(Turn.Outcome.SHOW, messages), autosave, lease);
    }

    /** Holds the game's jars open for a play, and lets go of them if there is none. */
    private OpenPlay holding(GameEntry game, Opening opening) throws Failure {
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
