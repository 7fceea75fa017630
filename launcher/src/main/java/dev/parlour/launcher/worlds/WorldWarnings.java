package dev.parlour.launcher.worlds;

import dev.parlour.core.Finding;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.saves.PlayIdentity;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The warnings shown when a world opens: what its conversion lost, and the problems that its game finds in it. */
public final class WorldWarnings {
    private static final Logger log = LoggerFactory.getLogger(WorldWarnings.class);
    private static final int CHECK_TIMEOUT_SECONDS = 5;
    private static final int MAX_SHOWN = 20;

    private WorldWarnings() {}

    /** Returns a message for each finding. A world that ships with its game is not checked again. */
    public static List<String> of(GameEntry game, WorldText world) {
        boolean isGamesOwn = game.world(world.id())
                .map(listed -> listed.source().equals(game.found().source()))
                .orElse(world.title().isEmpty());
        List<String> all = Stream.concat(
                        world.findings().stream().map(world::describe),
                        isGamesOwn ? Stream.empty() : checked(game, world).stream())
                .toList();
        if (all.size() <= MAX_SHOWN) {
            return all;
        }
        String rest = "There are " + (all.size() - MAX_SHOWN) + " more. \"parlour check\" lists them all.";
        return Stream.concat(all.stream().limit(MAX_SHOWN), Stream.of(rest)).toList();
    }

    /** Returns the messages for a save's world. They name no lines, since its file may have been converted or changed. */
    public static List<String> ofSaved(GameEntry game, PlayIdentity play, String text) {
        String title = play.worldTitle();
        return of(
                game,
                new WorldText(
                        play.worldId(), title, "", title, text, List.of(), true, play.options(), Optional.empty()));
    }

    /** A game's check can be a long search, so it runs on its own thread with a timeout. */
    private static List<String> checked(GameEntry game, WorldText world) {
        FutureTask<List<Finding>> check = new FutureTask<>(() -> world.check(game));
        Thread thread = new Thread(check, "world-check");
        thread.setDaemon(true);
        thread.start();
        try {
            return check.get(CHECK_TIMEOUT_SECONDS, TimeUnit.SECONDS).stream()
                    .filter(finding -> finding.severity() != Finding.Severity.NOTE)
                    .map(world::describe)
                    .toList();
        } catch (ExecutionException | TimeoutException | InterruptedException e) {
            check.cancel(true);
            log.warn("The check of {} did not finish", world.source(), e);
            return List.of(world.source() + " has not been checked. \"parlour check\" does that with no time limit.");
        }
    }
}
