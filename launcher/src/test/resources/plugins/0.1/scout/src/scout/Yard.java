package scout;

import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;

public final class Yard implements World {
    @Override
    public WorldInfo info() {
        return WorldInfo.of("city", "scouts-yard", "The Scout's Yard", "One box, one cheese.");
    }

    @Override
    public String text(long seed) {
        return "2 3\ns . b\n. . .\n1\n1\n0 2\n";
    }
}
