import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.view.Scene;
import dev.parlour.simcity.internal.mayor.TownPlay;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.traffic.Traffic;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.function.Function;

/** Plays the world "metropolis" through the layer that both front ends use, so the checkpoints for undo are paid for. */
final class Metropolis {
    private static final int DAYS = 30;
    private static final int UNDOS = 9;
    private static final int STEPS_BETWEEN_UNDOS = 3;
    private static final int STEPS_BETWEEN_COUNTS = 20;

    private Metropolis() {}

    public static void main(String[] arguments) throws Exception {
        GameEntry game = Catalog.of(
                        found(Game.class, one -> FoundGame.of(one, "")),
                        found(Command.class, one -> FoundCommand.of(one, "")),
                        found(World.class, one -> FoundWorld.of(one, "")),
                        List.of())
                .game("simcity")
                .orElseThrow();
        GameSetup opening =
                new GameSetup(game, game.world("metropolis").orElseThrow().text(1), 1);
        Playthrough play = timed("Start", () -> Playthrough.start(opening));
        System.out.printf(Locale.ROOT, "%,d vehicles before the first step%n", vehicles(play));
        for (int day = 1; day <= DAYS; day++) {
            passDay(play, day);
        }
        String snapshot = timed("Write a snapshot", () -> opening.write(play.state()));
        System.out.printf(Locale.ROOT, "It takes %.1f MB%n", snapshot.length() / 1e6);
        timed("Read it for the first time", () -> opening.read(snapshot));
        compareUndo(play, opening, snapshot);
        timed("Bulldoze a junction", () -> send(play, "bulldoze 4000 4000"));
        send(play, "tick");
        timed("The view, as text", () -> play.look(sight -> sight.view().text()));
        Scene scene = (Scene) play.state().view().panels().get(0);
        timed("The scene's focus", () -> scene.within(scene.focus(), 1).toList());
        timed("The whole scene", () -> scene.within(scene.ground(), 10).toList());
    }

    /** An undo replays the steps since a checkpoint, so it is tried after more and more of them. */
    private static void compareUndo(Playthrough play, GameSetup opening, String snapshot) {
        long[] reads = new long[UNDOS];
        long[] undos = new long[UNDOS];
        for (int round = 0; round < UNDOS; round++) {
            for (int step = 0; step < (round + 1) * STEPS_BETWEEN_UNDOS; step++) {
                send(play, "tick");
            }
            send(play, "bulldoze 4000 4000");
            undos[round] = millis(() -> send(play, "undo"));
            reads[round] = millis(() -> opening.read(snapshot));
        }
        Arrays.sort(reads);
        Arrays.sort(undos);
        double read = reads[UNDOS / 2];
        System.out.printf(
                Locale.ROOT,
                "Read it again: median %.0f ms%nUndo: median %d ms (%.1f times), slowest %d ms (%.1f times)%n",
                read,
                undos[UNDOS / 2],
                undos[UNDOS / 2] / read,
                undos[UNDOS - 1],
                undos[UNDOS - 1] / read);
    }

    private static long millis(Runnable work) {
        // Otherwise one would pay for collecting the town that another left behind.
        System.gc();
        long began = System.nanoTime();
        work.run();
        return (System.nanoTime() - began) / 1_000_000;
    }

    private static void passDay(Playthrough play, int day) {
        Traffic traffic = ((TownPlay) play.state()).town.traffic;
        long arrivedBefore = traffic.tripCounts().finished();
        long fewest = Long.MAX_VALUE;
        long most = 0;
        long nanos = 0;
        for (int step = 0; step < Town.DAY; step += STEPS_BETWEEN_COUNTS) {
            long began = System.nanoTime();
            send(play, "tick " + STEPS_BETWEEN_COUNTS);
            nanos += System.nanoTime() - began;
            long vehicles = vehicles(play);
            fewest = Math.min(fewest, vehicles);
            most = Math.max(most, vehicles);
        }
        System.out.printf(
                Locale.ROOT,
                "Day %d: %,d to %,d vehicles, %,d arrived, %.0f steps/s%n",
                day,
                fewest,
                most,
                traffic.tripCounts().finished() - arrivedBefore,
                Town.DAY * 1e9 / nanos);
    }

    private static long vehicles(Playthrough play) {
        return ((TownPlay) play.state()).town.traffic.tripCounts().underWay();
    }

    private static Playthrough send(Playthrough play, String line) {
        if (!play.send(line).ok()) {
            throw new IllegalStateException("The game refused: " + line);
        }
        return play;
    }

    private static <T> T timed(String name, Callable<T> work) throws Exception {
        long began = System.nanoTime();
        T result = work.call();
        System.out.printf(Locale.ROOT, "%s: %d ms%n", name, (System.nanoTime() - began) / 1_000_000);
        return result;
    }

    private static <S, T> List<T> found(Class<S> service, Function<S, T> describe) {
        return ServiceLoader.load(service).stream()
                .map(ServiceLoader.Provider::get)
                .map(describe)
                .toList();
    }
}
