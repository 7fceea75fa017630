package games.mygame;

import com.google.auto.service.AutoService;
import dev.parlour.core.*;

/** A level. Its text is a file in this package's folder under {@code src/main/resources}. */
@AutoService(World.class)
public final class Dusk extends ResourceWorld {
    public Dusk() {
        super(WorldInfo.of("mygame", "dusk", "Dusk", "The wind has been at the lamps."), "dusk.txt");
    }
}
