package dev.parlour.simcity.internal.play;

import dev.parlour.simcity.City;
import java.io.IOException;
import java.io.Writer;

/** The state of a sandbox or a town, as the game sees it. Add-ons see only the {@link City}. */
public interface SimCityPlay extends City {
    /** Writes a snapshot, whose first line names its format. */
    void writeSnapshot(Writer out) throws IOException;
}
