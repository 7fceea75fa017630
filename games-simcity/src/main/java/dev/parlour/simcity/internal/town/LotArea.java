package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.Item;
import java.util.stream.IntStream;

/** A rectangle of whole lots, both corners included. */
public record LotArea(int left, int top, int right, int bottom) {
    public static final int METRES = 10;

    public static LotArea between(int column, int row, int otherColumn, int otherRow) {
        return new LotArea(
                Math.min(column, otherColumn),
                Math.min(row, otherRow),
                Math.max(column, otherColumn),
                Math.max(row, otherRow));
    }

    public static LotArea single(int column, int row) {
        return new LotArea(column, row, column, row);
    }

    static LotArea single(Grid grid, int lot) {
        return single(grid.column(lot), grid.row(lot));
    }

    /** Returns the lots that something of this use covers from a corner. */
    public static LotArea of(LandUse use, int column, int row) {
        return new LotArea(column, row, column + use.columns() - 1, row + use.rows() - 1);
    }

    /** Returns the lots that a rectangle in metres reaches into. */
    public static LotArea touching(double x, double y, double width, double depth) {
        return new LotArea(
                (int) Math.floor(x / METRES),
                (int) Math.floor(y / METRES),
                (int) Math.ceil((x + width) / METRES) - 1,
                (int) Math.ceil((y + depth) / METRES) - 1);
    }

    static LotArea under(Item item) {
        return touching(
                item.getPosition().x(),
                item.getPosition().y(),
                item.getSize().width(),
                item.getSize().depth());
    }

    /** Returns the part that is on a grid, which may be empty. */
    public LotArea within(Grid grid) {
        return within(new LotArea(0, 0, grid.columns() - 1, grid.rows() - 1));
    }

    /** Returns the part that is in another rectangle, which may be empty. */
    public LotArea within(LotArea other) {
        return new LotArea(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    public LotArea grown(int by) {
        return new LotArea(left - by, top - by, right + by, bottom + by);
    }

    public int count() {
        return Math.max(0, right - left + 1) * Math.max(0, bottom - top + 1);
    }

    public boolean contains(int column, int row) {
        return column >= left && column <= right && row >= top && row <= bottom;
    }

    /** Returns the numbers of those on a grid, row by row. */
    public IntStream on(Grid grid) {
        LotArea inside = within(grid);
        int width = inside.right - inside.left + 1;
        return IntStream.range(0, inside.count()).map(i -> grid.lot(inside.left + i % width, inside.top + i / width));
    }

    /** Returns the same lots as {@link #on}. Code that runs for every frame uses this, as a loop is faster in a new JVM. */
    public int[] toArray(Grid grid) {
        LotArea inside = within(grid);
        int[] lots = new int[inside.count()];
        for (int row = inside.top, next = 0; next < lots.length; row++) {
            for (int lot = grid.lot(inside.left, row), last = grid.lot(inside.right, row); lot <= last; lot++) {
                lots[next++] = lot;
            }
        }
        return lots;
    }

    public FlatPosition corner() {
        return new FlatPosition(left * METRES, top * METRES);
    }

    public FlatSize size() {
        return new FlatSize((right - left + 1) * METRES, (bottom - top + 1) * METRES);
    }
}
