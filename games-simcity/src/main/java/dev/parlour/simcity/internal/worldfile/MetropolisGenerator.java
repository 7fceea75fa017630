package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.town.LotArea;

/** Writes the metropolis from a seed. */
final class MetropolisGenerator {
    private static final int BLOCKS = 199;
    private static final int BLOCK = 5;

    // These count blocks per thousand. There are spare jobs and goods, since a driver who finds none nearby crosses the
    // whole city.
    private static final int WITH_HOMES = 46;
    private static final int WITH_SHOP = 28;
    private static final int WITH_FACTORY = 26;

    private final StringBuilder text = new StringBuilder();

    private MetropolisGenerator() {}

    /** Returns a grid of streets with homes, shops and factories mixed through it, and its roads already full. */
    static String metropolis(long seed) {
        MetropolisGenerator world = new MetropolisGenerator();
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
        text.append(WorldLine.format(command, lots));
    }
}
