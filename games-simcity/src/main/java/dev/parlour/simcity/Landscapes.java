package dev.parlour.simcity;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.town.Lots;

/** Writes the worlds that are made from a seed. */
final class Landscapes {
    private static final int VALLEY_COLUMNS = 64;
    private static final int VALLEY_ROWS = 40;
    private static final int WOODS = 9;
    private static final int BLOCKS = 112;
    private static final int BLOCK = 8;

    private final StringBuilder text = new StringBuilder();

    private Landscapes() {}

    /** Returns bare land with woods on it, which are worth building beside and cost money to clear. */
    static String valley(long seed) {
        Landscapes world = new Landscapes();
        world.text.append("space " + VALLEY_COLUMNS * Lots.METRES + " " + VALLEY_ROWS * Lots.METRES + " 150\n");
        world.text.append("town 6000\nstory Homes grow tall beside the woods. The rest is up to you.\n");
        Dice dice = Dice.of(seed);
        boolean[][] wooded = new boolean[VALLEY_ROWS][VALLEY_COLUMNS];
        for (int wood = 0; wood < WOODS; wood++) {
            int column = dice.nextInt(VALLEY_COLUMNS);
            int row = dice.nextInt(VALLEY_ROWS);
            for (int steps = 30 + dice.nextInt(60); steps > 0; steps--) {
                // The middle row stays clear for a first street.
                if (!wooded[row][column] && Math.abs(row - VALLEY_ROWS / 2) > 1) {
                    wooded[row][column] = true;
                    world.line("park", column, row);
                }
                column = Math.max(0, Math.min(VALLEY_COLUMNS - 1, column + dice.nextInt(3) - 1));
                row = Math.max(0, Math.min(VALLEY_ROWS - 1, row + dice.nextInt(3) - 1));
            }
        }
        return world.text.toString();
    }

    /** Returns a grid of streets with homes, shops and factories mixed through it, and its roads already full. */
    static String metropolis(long seed) {
        Landscapes world = new Landscapes();
        int last = BLOCKS * BLOCK;
        int side = (last + 1) * Lots.METRES;
        world.text.append("space " + side + " " + side + " 150\ntown 1000000\npatience 240\nlevel 3\n");
        world.text.append("story Every one of these cars and trucks has somewhere to be.\n");
        for (int street = 0; street <= last; street += BLOCK) {
            world.line("road", 0, street, last, street);
        }
        for (int street = 0; street <= last; street += BLOCK) {
            world.line("road", street, 0, street, last);
        }
        Dice dice = Dice.of(seed);
        for (int top = 1; top < last; top += BLOCK) {
            for (int left = 1; left < last; left += BLOCK) {
                world.block(left, top, dice);
            }
        }
        return world.text.append("rush\n").toString();
    }

    private void block(int left, int top, Dice dice) {
        int kind = dice.nextInt(10);
        int column = left + 1 + dice.nextInt(3);
        if (kind < 2) {
            line("factory", column, top + BLOCK - 2, column + 1, top + BLOCK - 2);
        } else {
            line("home", column, top, column + 1 + dice.nextInt(2), top);
            line("park", column + 1, top + 1);
            if (kind < 6) {
                line("shop", left, top + 2 + dice.nextInt(3));
            }
        }
    }

    private void line(String command, int... lots) {
        text.append(command);
        for (int lot : lots) {
            text.append(' ').append(lot * Lots.METRES);
        }
        text.append('\n');
    }
}
