package dev.parlour.launcher.session;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.launcher.saves.Save;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/**
 * A play as a front end sees it. Every accepted command is on disk before its turn is returned. A table is for one
 * thread at a time, and a {@link GameFault} from it ends the play.
 */
public final class Table implements AutoCloseable {
    private static final int MOST_NAMES_OFFERED = 10;

    /** A turn, and what a front end made of the view after it. */
    public record Shown<T>(Turn turn, T drawing) {}

    private interface Request {
        Turn answer() throws Failure;
    }

    private final GameSessions host;
    private final Saves saves;
    private Seat seat;
    private boolean isClosed;

    Table(GameSessions host, Saves saves, Seat seat) {
        this.host = host;
        this.saves = saves;
        this.seat = seat;
    }

    /** Returns the present play. After {@code load} or {@link #again} it is another, perhaps of another game. */
    public Playthrough playthrough() {
        return seat.playthrough();
    }

    public GameEntry game() {
        return playthrough().setup().entry();
    }

    /** Returns the game, the world and the seed. */
    public String title() {
        return seat.title() + " (seed " + playthrough().setup().seed() + ")";
    }

    /** Returns the name that resumes the present play; empty if the disk can't be written. */
    public Optional<String> playName() {
        return seat.autosave().name();
    }

    /** Returns what the player reads first. */
    public Turn welcome() {
        return seat.welcome();
    }

    /** Answers a typed line. */
    public Turn send(String line) {
        long began = System.nanoTime();
        Turn turn = playthrough().send(line);
        return switch (turn.outcome()) {
            case SAVE -> carryOut(() -> save(turn.argument()));
            case LOAD -> carryOut(() -> load(turn.argument()));
            default -> journaled(turn, System.nanoTime() - began);
        };
    }

    /** Starts the same world with a fresh seed. */
    public Turn again() {
        return carryOut(() -> moveTo(host.newSeat(game(), seat.world(), GameSessions.freshSeed())));
    }

    /** Draws the view after a turn. If the game fails at that, the turn is taken back and another one says so. */
    public <T> Shown<T> show(Turn turn, Function<StateView, T> painter) {
        try {
            return new Shown<>(turn, playthrough().look(painter));
        } catch (GameFault fault) {
            return new Shown<>(
                    journaled(playthrough().recoverFrom(fault), 0),
                    playthrough().look(painter));
        }
    }

    /** Leaves the play where {@code resume} finds it. */
    @Override
    public void close() {
        if (!isClosed) {
            isClosed = true;
            seat.close();
        }
    }

    private Turn journaled(Turn turn, long tookNanos) {
        Optional<String> warning = seat.autosave().keepUp(tookNanos);
        if (warning.isEmpty()) {
            return turn;
        }
        List<String> messages = new ArrayList<>(turn.texts());
        messages.add(warning.get());
        return Turn.of(turn.outcome(), messages);
    }

    private Turn save(String name) throws Failure {
        if (name.isEmpty()) {
            return Turn.refused("Give the save a name: save NAME. Even without one, every move is kept.");
        }
        String listed = saves.write(name, Save.of(playthrough(), seat.title()));
        return Turn.of(Outcome.TOLD, "Saved as " + Suggestions.quote(listed) + ".");
    }

    private Turn load(String name) throws Failure {
        if (name.isEmpty()) {
            List<String> names = saves.named().stream()
                    .limit(MOST_NAMES_OFFERED)
                    .map(SaveInfo::name)
                    .toList();
            return Turn.refused("Say which save: load NAME. "
                    + (names.isEmpty() ? "There is none yet." : "The newest are: " + String.join(", ", names) + "."));
        }
        return moveTo(host.savedSeat(saves.find(name), "Loaded"));
    }

    /** The play that is left is closed only once the next is open, so a failure leaves the player where they were. */
    private Turn moveTo(Seat next) {
        Seat left = seat;
        seat = next;
        left.close();
        return welcome();
    }

    private static Turn carryOut(Request request) {
        try {
            return request.answer();
        } catch (Failure failure) {
            return Turn.refused(failure.getMessage());
        } catch (CancellationException e) {
            return Turn.CANCELLED;
        }
    }
}
