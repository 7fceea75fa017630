package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.BitSet;
import java.util.List;

/** Writes the valley from a seed: a river, a lake or a coast, and woods, which are all worth building beside. */
final class ValleyGenerator {
    private static final Grid GRID = new Grid(64, 40);
    private static final int WOODS = 9;

    private final StringBuilder text = new StringBuilder();
    private final BitSet taken = new BitSet();
    private final Dice dice;

    private ValleyGenerator(long seed) {
        dice = Dice.of(seed);
    }

    static String text(long seed) {
        ValleyGenerator valley = new ValleyGenerator(seed);
        valley.text.append("space " + GRID.columns() * LotArea.METRES + " " + GRID.rows() * LotArea.METRES + " 150\n");
        valley.text.append("town 6000\nstory Homes grow tall beside the woods and the water. Only a bridge crosses");
        valley.text.append(" the river, and bridges are dear. Once people have settled, contracts will come.\n");
        valley.water();
        for (int wood = 0; wood < WOODS; wood++) {
            valley.wood();
        }
        return valley.text.toString();
    }

    /** The river leaves two thirds of the land on one bank. A lake lies on that bank, or the sea at its mouth. */
    private void water() {
        boolean isEast = dice.nextInt(2) == 0;
        int course = isEast ? 42 : 14;
        LotArea source = LotArea.single(course + dice.nextInt(8), 0);
        LotArea mouth = LotArea.single(course + dice.nextInt(8), GRID.rows() - 1);
        int width = 2 + dice.nextInt(2);
        take(WaterShapes.river(source, mouth, width));
        line("river", source.left(), source.top(), mouth.left(), mouth.top(), width);
        int size = 3 + dice.nextInt(3);
        if (dice.nextInt(2) == 0) {
            take(WaterShapes.coast(GRID, WaterShapes.Side.SOUTH, size));
            line("coast south", size);
        } else {
            LotArea middle = LotArea.single((isEast ? 8 : 40) + dice.nextInt(16), dice.nextInt(2) == 0 ? 7 : 32);
            take(WaterShapes.lake(middle, size));
            line("lake", middle.left(), middle.top(), size);
        }
    }

    private void wood() {
        int column = dice.nextInt(GRID.columns());
        int row = dice.nextInt(GRID.rows());
        for (int steps = 30 + dice.nextInt(60); steps > 0; steps--) {
            // The middle row stays clear for a first street.
            if (!taken.get(GRID.lot(column, row)) && Math.abs(row - GRID.rows() / 2) > 1) {
                taken.set(GRID.lot(column, row));
                line("park", column, row);
            }
            column = Math.max(0, Math.min(GRID.columns() - 1, column + dice.nextInt(3) - 1));
            row = Math.max(0, Math.min(GRID.rows() - 1, row + dice.nextInt(3) - 1));
        }
    }

    private void take(List<LotArea> strips) {
        strips.forEach(strip -> strip.on(GRID).forEach(taken::set));
    }

    private void line(String command, int... lots) {
        text.append(WorldLine.format(command, lots));
    }
}
