package ferry;

import dev.parlour.core.Dice;
import dev.parlour.core.TextFiles;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

final class Rivers {
    public static final class Brook implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("ferry", "brook", "The Brook", "A short way.").withOrder(1);
        }

        @Override
        public String text(long seed) throws IOException {
            return TextFiles.resource(Rivers.class, "brook.river");
        }
    }

    public static final class Delta implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("ferry", "delta", "The Delta", "Never the same twice.");
        }

        @Override
        public String text(long seed) {
            Dice dice = Dice.of(Dice.of(seed).nextLong());
            List<Integer> widths = new ArrayList<>(List.of(4, 5, 6, 7, 8));
            dice.shuffle(widths);
            return dice.pick(widths) + "\n";
        }
    }
}
