package dev.parlour.core.internal.conformance;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Move;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Pile;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Checks the ids and the moves' targets in boards and cards, and gathers the pictures that they name. */
final class ViewChecks {
    /** How far from a board's focus to look at the start of a play, which happens too seldom to be slow. */
    static final int WIDE_REACH = 100;

    private final Set<String> pictures = new TreeSet<>();

    /** Returns the pictures of all views so far. */
    List<String> pictures() {
        return List.copyOf(pictures);
    }

    /** Checks a view, and returns the line of each move in it. */
    List<String> check(View view, int reach, ReproLog log) {
        List<String> lines = new ArrayList<>();
        for (Panel panel : view.panels()) {
            Pieces pieces = new Pieces(log, lines);
            if (panel instanceof Board board) {
                pieces.addBoard(board, reach);
            } else if (panel instanceof Cards cards) {
                pieces.addCards(cards);
            }
        }
        return lines;
    }

    /** The pieces of one panel. */
    private final class Pieces {
        private final ReproLog log;
        private final List<String> lines;
        private final Set<String> ids = new HashSet<>();

        Pieces(ReproLog log, List<String> lines) {
            this.log = log;
            this.lines = lines;
        }

        void addBoard(Board board, int reach) {
            Predicate<Move> hasTarget = move -> move.row() >= 0
                    && move.row() < board.rows()
                    && move.column() >= 0
                    && move.column() < board.columns()
                    && !board.cell(move.row(), move.column()).isAbsent();
            for (Cell top : log.call(board, "the view", () -> StateDump.cellsNearFocus(board, reach))) {
                StateDump.layers(top).forEach(cell -> addPiece(cell.id(), cell.picture()));
                top.moves()
                        .forEach(
                                move -> addMove(move, log.call(board, "the view", () -> hasTarget.test(move)), "cell"));
            }
        }

        void addCards(Cards cards) {
            for (Pile pile : cards.piles()) {
                for (Card card : pile.cards()) {
                    addPiece(card.id(), card.picture());
                    for (Move move : card.moves()) {
                        boolean hasTarget = cards.piles().stream()
                                .anyMatch(to -> to.row() == move.row() && to.column() == move.column());
                        addMove(move, hasTarget, "pile");
                    }
                }
            }
        }

        private void addPiece(Optional<String> id, Optional<String> picture) {
            picture.ifPresent(pictures::add);
            id.ifPresent(name -> log.require(
                    ids.add(name),
                    ContractRule.IDS,
                    "Two pieces have the id \"" + name + "\". Give each its own with withId."));
        }

        private void addMove(Move move, boolean hasTarget, String kind) {
            log.require(
                    hasTarget, ContractRule.VIEW_MOVES, "The move " + move + " leads to no " + kind + " of its panel.");
            lines.add(move.command());
        }
    }
}
