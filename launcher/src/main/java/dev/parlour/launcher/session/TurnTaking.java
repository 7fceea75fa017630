package dev.parlour.launcher.session;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.dispatch.LineResolver;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.search.ComputerPlayers;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The seats of a turn-based game: humans at this computer, and computer players. With hidden information, only one
 * human uses the screen at a time. Between two humans a curtain, a screen without any secrets, is shown, and each
 * human's messages are queued until their turn.
 */
final class TurnTaking extends Seating {
    private static final int NOBODY = -1;

    private final ComputerPlayers computers;
    private final List<String> players;
    private final List<Integer> humans;
    private final boolean isHidden;

    /** What each human who shares the screen has not read yet. */
    private final Map<Integer, List<String>> unread = new HashMap<>();

    /** The seat whose view and messages are shown. */
    private int viewer;

    /** Who made the last move, if it was secret. Consecutive secret moves are reported once. */
    private int secretMover = NOBODY;

    /** Set when a computer's search was cancelled or failed, so that it does not restart until the player asks. */
    private boolean isComputerPaused;

    TurnTaking(Playthrough play, ComputerPlayers computers, List<String> typed) {
        super(play);
        this.computers = computers;
        players = computers.seat(typed);
        humans =
                IntStream.range(0, players.size()).filter(this::isHuman).boxed().toList();
        isHidden = play.state() instanceof HiddenInformation;
        viewer = sharesSecrets() ? NOBODY : humans.stream().findFirst().orElse(0);
        followTurn();
    }

    @Override
    List<String> players() {
        return players;
    }

    @Override
    String nameOf(int seat) {
        return seat >= 0 && seat < players.size() ? computers.seatNames().get(seat) : "Player " + seat;
    }

    @Override
    Turn send(String line, Optional<List<Choice>> endingMenu) {
        List<Choice> prompt = prompt();
        if (!prompt.isEmpty() && (line.isBlank() || LineResolver.picks(line, prompt.get(0), prompt))) {
            viewer = isCurtainDown() && isHuman(toMove()) ? toMove() : viewer;
            isComputerPaused = false;
            return takeUnread();
        }
        int mover = isPlaying() ? toMove() : viewer;
        int entries = play.journal().size();
        Turn turn = !isPlaying() || (viewer == mover && isHuman(mover)) || line.isBlank()
                ? super.send(line, endingMenu)
                : play.sendToHost(line, prompt)
                        .orElseGet(() -> Turn.refused("It is " + nameOf(mover) + "'s turn."
                                + (prompt.isEmpty() ? "" : " Choose 1 to continue.")));
        if (play.journal().size() == entries) {
            return turn;
        }
        if (play.lastMove().isPresent()) {
            return deliver(mover, play.lastMove().get());
        }
        // Undo, redo or restart has made the queued messages obsolete.
        unread.clear();
        secretMover = NOBODY;
        isComputerPaused = false;
        followTurn();
        return turn;
    }

    @Override
    StateView visible(StateView seen) {
        boolean mayMove = isPlaying() && viewer == toMove() && isHuman(viewer);
        View view = seen.view();
        if (isCurtainDown()) {
            view = View.of(Text.of(
                    isHuman(toMove())
                            ? "It is " + nameOf(toMove()) + "'s turn. Everyone else, look away."
                            : nameOf(toMove()) + " is to move."));
        } else if (play.state() instanceof HiddenInformation state) {
            view = Guard.call(state, "viewFor()", () -> state.viewFor(viewer));
        }
        return new StateView(seen.status(), mayMove ? seen.choices() : prompt(), view);
    }

    @Override
    Optional<String> computerToMove() {
        return isPlaying() && !isHuman(toMove()) && !isComputerPaused
                ? Optional.of(nameOf(toMove()))
                : Optional.empty();
    }

    @Override
    Turn playComputer() {
        int mover = toMove();
        Turn turn = play.playComputer(computers.named(players.get(mover)));
        isComputerPaused = play.lastMove().isEmpty();
        if (turn.equals(Turn.CANCELLED)) {
            return Turn.refused("Cancelled. " + nameOf(mover) + " has not moved.");
        }
        return isComputerPaused ? turn : deliver(mover, play.lastMove().orElseThrow());
    }

    @Override
    boolean isCurtainDown() {
        return viewer == NOBODY;
    }

    @Override
    boolean hidesSeed() {
        return isHidden && isPlaying();
    }

    @Override
    boolean hasWon(Ending ending) {
        return ending.winners().stream().anyMatch(winner -> humans.isEmpty() || humans.contains(winner));
    }

    /** Returns the host's own choices, while the game waits for something other than a move. */
    private List<Choice> prompt() {
        if (!isPlaying()) {
            return List.of();
        }
        if (isComputerPaused) {
            Choice proceed = Choice.of("Let " + nameOf(toMove()) + " move", "continue");
            return play.canUndo() ? List.of(proceed, Choice.of("Undo", "undo")) : List.of(proceed);
        }
        return isCurtainDown() && isHuman(toMove())
                ? List.of(Choice.of("Show " + nameOf(toMove()) + "'s view", "continue"))
                : List.of();
    }

    /** Queues the report of a move for each human, and returns the messages for the one at the screen. */
    private Turn deliver(int mover, Playthrough.Move move) {
        for (int reader : sharesSecrets() ? humans : List.of(viewer)) {
            unread.computeIfAbsent(reader, any -> new ArrayList<>()).addAll(report(reader, mover, move));
        }
        secretMover = move.reply().isSecret() ? mover : NOBODY;
        Turn open = sharesSecrets() ? Turn.SILENT : takeUnread();
        followTurn();
        return sharesSecrets() ? takeUnread() : open;
    }

    private List<String> report(int reader, int mover, Playthrough.Move move) {
        Reply reply = move.reply();
        boolean isOwn = reader == mover && isHuman(mover);
        List<String> lines = new ArrayList<>();
        if (!isOwn && reply.kind() == Reply.Kind.CHANGED && !(reply.isSecret() && mover == secretMover)) {
            lines.add(nameOf(mover) + (reply.isSecret() ? " has moved." : ": " + move.line()));
        }
        if (isOwn || (!reply.isSecret() && reply.kind() == Reply.Kind.CHANGED)) {
            lines.addAll(reply.messages());
        }
        lines.addAll(reply.messagesFor(reader));
        return lines;
    }

    private Turn takeUnread() {
        return Turn.of(Turn.Outcome.SHOW, Objects.requireNonNullElse(unread.remove(viewer), List.<String>of()));
    }

    /** Switches the view if another human is to move. If they keep secrets, the curtain is shown first. */
    private void followTurn() {
        if (!isPlaying()) {
            viewer = viewer == NOBODY ? humans.get(0) : viewer;
        } else if (isHuman(toMove()) && toMove() != viewer) {
            viewer = sharesSecrets() ? NOBODY : toMove();
        }
    }

    @Override
    boolean sharesSecrets() {
        return isHidden && humans.size() > 1;
    }

    @Override
    boolean isHuman(int seat) {
        return seat >= 0 && seat < players.size() && players.get(seat).equals(ComputerPlayers.HUMAN);
    }

    private boolean isPlaying() {
        return play.status() == Status.PLAYING;
    }

    private int toMove() {
        TurnBased state = (TurnBased) play.state();
        return Guard.call(state, "toMove()", () -> Objects.checkIndex(state.toMove(), players.size()));
    }
}
