package dev.parlour.adventure.internal.map;

import dev.parlour.adventure.internal.world.Direction;

/** A square of a map, whose rows grow southwards and columns eastwards. */
public record Square(int row, int column) {
    public static final Square ORIGIN = new Square(0, 0);

    public Square towards(Direction direction, int steps) {
        return new Square(row + steps * direction.rowStep(), column + steps * direction.columnStep());
    }

    Square plus(Square offset) {
        return new Square(row + offset.row, column + offset.column);
    }
}
