package games.draughts;

import com.google.auto.service.AutoService;
import dev.parlour.core.Configurable;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import java.util.List;

/** The only world. The host builds a form from its two options, and accepts them with {@code --set}. */
@AutoService(World.class)
public final class Opening implements Configurable {
    @Override
    public WorldInfo info() {
        return WorldInfo.of("draughts", "classic", "Classic", "English rules. Red moves first.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.range("rows", "Rows of men", 1, 3, 3), Option.toggle("forced", "Forced captures", true));
    }

    @Override
    public String text(long seed, Options chosen) {
        return chosen.integer("rows") + (chosen.isOn("forced") ? " forced" : " free");
    }
}
