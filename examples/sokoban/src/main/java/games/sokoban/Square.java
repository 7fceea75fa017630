package games.sokoban;

/** A place on the board, counted from 0 at the top left. */
record Square(int row, int column) {
    Square next(Way way) {
        return new Square(row + way.down, column + way.right);
    }

    @Override
    public String toString() {
        return "row " + (row + 1) + ", column " + (column + 1);
    }
}
