package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.town.LotArea;

/** Writes the worlds that are made from a seed. */
final class WorldGenerator {
    private static final int VALLEY_COLUMNS = 64;
    private static final int VALLEY_ROWS = 40;
    private static final int WOODS = 9;
    private static final int BLOCKS = 199;
    private static final int BLOCK = 5;

    // Of a thousand blocks. Jobs and goods are to spare, since a driver who finds none nearby crosses the whole city.
    private static final int WITH_HOMES = 90;
    private static final int WITH_SHOP = 52;
    private static final int WITH_FACTORY = 48;

    private final StringBuilder text = new StringBuilder();

    private WorldGenerator() {}

    /** Returns bare land with woods on it, which are worth building beside and cost money to clear. */
    static String valley(long seed) {
        WorldGenerator world = new WorldGenerator();
        world.text.append("space " + VALLEY_COLUMNS * LotArea.METRES + " " + VALLEY_ROWS * LotArea.METRES + " 150\n");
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
        WorldGenerator world = new WorldGenerator();
        int last = BLOCKS * BLOCK;
        int side = (last + 1) * LotArea.METRES;
        world.text.append("space " + side + " " + side + " 150\ntown 100000000\npatience 400\n");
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

    /** Each building starts as tall as it can get where it stands, so that the traffic does not outgrow the roads. */
    private void block(int left, int top, Dice dice) {
        int kind = dice.nextInt(1000);
        if (kind < WITH_HOMES) {
            text.append("level 3\n");
            line("home", left + 1, top, left + 3, top);
            line("park", left + 2, top + 1);
        } else if (kind < WITH_HOMES + WITH_SHOP) {
            text.append("level 5\n");
            line("shop", left, top + 2);
        } else if (kind < WITH_HOMES + WITH_SHOP + WITH_FACTORY) {
            text.append("level 5\n");
            line("factory", left + 2, top + BLOCK - 2);
        }
    }

    private void line(String command, int... lots) {
        text.append(command);
        for (int lot : lots) {
            text.append(' ').append(lot * LotArea.METRES);
        }
        text.append('\n');
    }
}
