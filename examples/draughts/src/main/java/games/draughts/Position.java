package games.draughts;

import dev.parlour.core.Ending;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;

/** The rules. Each jump is one move, and a player who can jump again with the same piece moves again. */
public final class Position implements TurnBased {
    private static final List<String> PLAYERS = List.of("Red", "White");
    private static final int KING_MOVES_TO_DRAW = 50;

    private final Piece[] squares;
    private final boolean forcedCaptures;
    private int toMove;
    private int kingMoves;
    private List<Step> steps;

    Position(Piece[] squares, boolean forcedCaptures) {
        this.squares = squares.clone();
        this.forcedCaptures = forcedCaptures;
        steps = firstSteps();
    }

    Piece at(int square) {
        return squares[square];
    }

    /** Returns the legal steps. The command, the view and {@link #moves} all use this list. */
    List<Step> steps() {
        return steps;
    }

    void play(Step step) {
        Piece piece = squares[step.from()];
        squares[step.from()] = Piece.NONE;
        squares[step.to()] = piece.arrivingAt(step.to());
        kingMoves = piece.isKing() && !step.isJump() ? kingMoves + 1 : 0;
        if (step.isJump()) {
            squares[step.jumpedSquare()] = Piece.NONE;
        }
        boolean wasCrowned = squares[step.to()].isKing() && !piece.isKing();
        steps = step.isJump() && !wasCrowned ? jumps(addStepsFrom(step.to(), new ArrayList<>())) : List.of();
        if (steps.isEmpty()) {
            toMove = 1 - toMove;
            steps = firstSteps();
        }
    }

    private List<Step> firstSteps() {
        List<Step> all = new ArrayList<>();
        for (int square = 0; square < 64; square++) {
            if (squares[square].player() == toMove) {
                addStepsFrom(square, all);
            }
        }
        List<Step> jumps = jumps(all);
        return forcedCaptures && !jumps.isEmpty() ? jumps : all;
    }

    private List<Step> addStepsFrom(int square, List<Step> found) {
        for (Step step : Step.FROM.get(square)) {
            if (squares[square].canFace(step)
                    && squares[step.to()].player() < 0
                    && (!step.isJump() || squares[step.jumpedSquare()].player() == 1 - toMove)) {
                found.add(step);
            }
        }
        return found;
    }

    private static List<Step> jumps(List<Step> steps) {
        return steps.stream().filter(Step::isJump).toList();
    }

    @Override
    public List<String> players() {
        return PLAYERS;
    }

    @Override
    public int toMove() {
        return toMove;
    }

    @Override
    public List<String> moves() {
        return steps.stream().map(Step::command).toList();
    }

    @Override
    public Position copy() {
        Position copy = new Position(squares, forcedCaptures);
        copy.toMove = toMove;
        copy.kingMoves = kingMoves;
        copy.steps = steps;
        return copy;
    }

    @Override
    public Status status() {
        return steps.isEmpty() || kingMoves == KING_MOVES_TO_DRAW ? Status.WON : Status.PLAYING;
    }

    @Override
    public Ending ending() {
        return steps.isEmpty()
                ? Ending.of(PLAYERS.get(toMove) + " has no move left.").withWinners(1 - toMove)
                : Ending.draw("Only kings have moved for 25 turns each. It is a draw.");
    }

    @Override
    public List<String> intro() {
        return List.of("Men step diagonally forwards, and capture by jumping. A player who can't move loses.");
    }

    @Override
    public View view() {
        return new BoardView(this).view();
    }
}
