package games.klondike;

import com.google.auto.service.AutoService;
import dev.parlour.core.Configurable;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.util.List;

/** The only world. The host builds a form from its option, and accepts it as {@code --set draw=3}. */
@AutoService(World.class)
public final class ShuffledDeck implements Configurable {
    @Override
    public WorldInfo info() {
        return WorldInfo.of("klondike", "classic", "Classic", "A shuffled deck. Draw one card at a time, or three.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.choice("draw", "Cards to draw", List.of("1", "3"), "1"));
    }

    @Override
    public String text(long seed, Options chosen) {
        return chosen.text("draw");
    }
}
