package games.fourinarow;

import com.google.auto.service.AutoService;
import dev.parlour.core.Configurable;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.util.List;

/** The only world. The host builds a form from its option, and accepts it as {@code --set size=7x9}. */
@AutoService(World.class)
public final class EmptyRack implements Configurable {
    @Override
    public WorldInfo info() {
        return WorldInfo.of("four-in-a-row", "classic", "Classic", "An empty rack. Red goes first.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.size("size", "Rows and columns", 4, 9, 6, 7));
    }

    @Override
    public String text(long seed, Options chosen) {
        return chosen.text("size");
    }
}
