package games.mygame;

import dev.parlour.core.Dice;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.util.ArrayList;
import java.util.List;

/** A world for each seed. The wind walks through a lit town, so the same walk lights it again, in par. */
public final class Dusk implements World {
    private static final int PAR = 15; // Odd, so that at least one lamp is left dark.

    @Override
    public WorldInfo info() {
        return WorldInfo.of("mygame", "dusk", "Dusk", "The wind has been at the lamps.");
    }

    @Override
    public String text(long seed) {
        Dice dice = Dice.of(seed);
        Town town = new Town(List.of("******", "*#**#*", "******", "**#***", "******"), PAR);
        List<Way> ways = new ArrayList<>(List.of(Way.values()));
        Way last = Way.RIGHT;
        for (int step = 0; step < PAR; step++) {
            dice.shuffle(ways);
            last = onward(town, ways, last);
            town.walk(last);
        }
        return PAR + "\n" + town.drawing() + "\n";
    }

    private static Way onward(Town town, List<Way> ways, Way last) {
        return ways.stream()
                .filter(way -> town.isOpen(way) && (way.down != -last.down || way.right != -last.right))
                .findFirst()
                .orElseThrow();
    }
}
