package dev.parlour.launcher.session;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.search.ComputerPlayers;
import dev.parlour.launcher.saves.Verdict;
import dev.parlour.launcher.system.Failure;
import java.util.List;
import java.util.Optional;

/**
 * Knows who is playing, and therefore who may move and what they may see. A session reaches its playthrough through it.
 * This class implements a single-player game, and {@link TurnTaking} overrides it for a turn-based one.
 */
class Seating {
    final Playthrough play;

    Seating(Playthrough play) {
        this.play = play;
    }

    /** Seats these players, or the default ones if there are none. */
    static Seating of(Playthrough play, List<String> players) throws Failure {
        if (play.state() instanceof TurnBased state) {
            try {
                return new TurnTaking(play, new ComputerPlayers(play.setup().entry(), state), players);
            } catch (IllegalArgumentException e) {
                throw Failure.wrongUsage(String.valueOf(e.getMessage()));
            }
        }
        if (!players.isEmpty() && !players.equals(List.of(ComputerPlayers.HUMAN))) {
            throw Failure.wrongUsage(
                    play.setup().entry().info().title() + " is for one player, so leave --players out.");
        }
        return new Seating(play);
    }

    /** Returns who sits in each seat, as {@code --players} names them; nothing in a game for one. */
    List<String> players() {
        return List.of();
    }

    /** Returns the game's name for a seat. */
    String nameOf(int seat) {
        return "";
    }

    /** Answers a line. The ending's menu is present once the game is over. */
    Turn send(String line, Optional<List<Choice>> endingMenu) {
        return endingMenu.isPresent() ? play.send(line, endingMenu.get()) : play.send(line);
    }

    /** Returns what the player at the screen may see of the state. */
    StateView visible(StateView seen) {
        return seen;
    }

    /** Returns the name of the seat whose computer player should move now. */
    Optional<String> computerToMove() {
        return Optional.empty();
    }

    /** Makes the move of the {@link #computerToMove}. */
    Turn playComputer() {
        return Turn.SILENT;
    }

    /** Returns whether the view is hidden until the next human takes the screen. */
    boolean isCurtainDown() {
        return false;
    }

    /** Returns whether several humans keep secrets from each other at this screen. */
    boolean sharesSecrets() {
        return false;
    }

    boolean isHuman(int seat) {
        return true;
    }

    /** Returns whether the seed would give away what the players may not know yet. */
    boolean hidesSeed() {
        return false;
    }

    /** Returns whether the humans have won a game that ended like this. */
    boolean hasWon(Ending ending) {
        return play.status() == Status.WON;
    }

    /** Returns the game's own ending, or else one that follows from its status. It is empty until the game is over. */
    final Optional<Ending> ending() {
        if (play.status() == Status.PLAYING) {
            return Optional.empty();
        }
        return Optional.of(
                play.state() instanceof HasEnding game
                        ? Guard.call(game, "ending()", game::ending)
                        : Ending.of(play.status() == Status.WON ? "You won!" : "You lost."));
    }

    final Verdict verdict(Ending ending) {
        return ending.isDraw() ? Verdict.DRAWN : hasWon(ending) ? Verdict.WON : Verdict.LOST;
    }

    /** Returns the scores of the whole game and of the human players. */
    final List<Score> humanScores(Ending ending) {
        return ending.scores().stream()
                .filter(score -> score.player().stream().allMatch(this::isHuman))
                .toList();
    }
}
