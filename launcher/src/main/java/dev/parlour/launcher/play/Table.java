package dev.parlour.launcher.play;

import dev.parlour.core.play.internal.GameFault;
import dev.parlour.core.play.internal.Listing;
import dev.parlour.core.play.internal.Playthrough;
import dev.parlour.core.play.internal.Sight;
import dev.parlour.core.play.internal.Turn;
import dev.parlour.core.play.internal.Turn.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A play as a front end sees it. It is for one thread at a time, and a {@link GameFault} from it ends the play. */
public final class Table {

    /** A turn, and what a front end made of the view after it. */
    public record Shown<T>(Turn turn, T drawing) {}

    private final Playthrough playthrough;
    private final String worldTitle;
    private final Turn welcome;

    Table(Playthrough playthrough, String worldTitle, List<String> notices) {
        this.playthrough = playthrough;
        this.worldTitle = worldTitle;
        List<String> messages = new ArrayList<>(notices);
        messages.addAll(playthrough.intro());
        this.welcome = Turn.of(Outcome.SHOW, messages);
    }

    public Playthrough playthrough() {
        return playthrough;
    }

    public Listing game() {
        return playthrough.opening().listing();
    }

    /** Returns the game, the world and the seed. */
    public String title() {
        return game().info().title() + (worldTitle.isEmpty() ? "" : ": " + worldTitle) + " (seed "
                + playthrough.opening().seed() + ")";
    }

    /** Returns what the player reads first. */
    public Turn welcome() {
        return welcome;
    }

    /** Answers a typed line. */
    public Turn send(String line) {
        Turn turn = playthrough.send(line);
        return switch (turn.outcome()) {
            case SAVE, LOAD -> Turn.refused("This version of Parlour keeps no saves.");
            default -> turn;
        };
    }

    /** Draws the view after a turn. If the game fails at that, the turn is taken back and another one says so. */
    public <T> Shown<T> show(Turn turn, Function<Sight, T> painter) {
        try {
            return new Shown<>(turn, playthrough.look(painter));
        } catch (GameFault fault) {
            return new Shown<>(playthrough.recoverFrom(fault), playthrough.look(painter));
        }
    }
}
