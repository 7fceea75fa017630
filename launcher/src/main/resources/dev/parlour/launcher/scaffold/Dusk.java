package games.mygame;

import dev.parlour.core.ResourceWorld;
import dev.parlour.core.WorldInfo;

/** A level. Its text is a file in this package's folder under {@code src/main/resources}. */
public final class Dusk extends ResourceWorld {
    public Dusk() {
        super(WorldInfo.of("mygame", "dusk", "Dusk", "The wind has been at the lamps."), "dusk.txt");
    }
}
