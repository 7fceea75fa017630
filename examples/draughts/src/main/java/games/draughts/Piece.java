package games.draughts;

import java.util.Arrays;

/** A man or a king. Its id stays the same as it moves, so the host can animate it. */
record Piece(int player, int id, boolean isKing) {
    static final Piece NONE = new Piece(-1, -1, false);

    /** Returns the 64 squares at the start of a game, with Red (player 0) at the bottom. */
    static Piece[] setUp(int rowsOfMen) {
        Piece[] squares = new Piece[64];
        Arrays.fill(squares, NONE);
        for (int square = 0; square < 8 * rowsOfMen; square++) {
            if (Step.isDark(square)) {
                squares[square] = new Piece(1, square, false);
                squares[63 - square] = new Piece(0, 63 - square, false);
            }
        }
        return squares;
    }

    boolean canFace(Step step) {
        return isKing || (step.to() < step.from()) == (player == 0);
    }

    /** Returns this piece after it arrives on a square. A man on the far row becomes a king. */
    Piece arrivingAt(int square) {
        return square / 8 == 7 * player ? new Piece(player, id, true) : this;
    }
}
