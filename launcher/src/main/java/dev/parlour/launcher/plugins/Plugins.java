package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Everything that is installed. Any thread may ask. */
final class Plugins {
    private final Places places;
    private final Path worlds;
    private final Shelf shelf;

    Plugins(Places places, Path worlds, Shelf shelf) {
        this.places = places;
        this.worlds = worlds;
        this.shelf = shelf;
    }

    /** Returns what is there now. If nothing has changed, no file is opened and no jar's code runs. */
    synchronized Catalog catalog() {
        List<Problem> problems = new ArrayList<>();
        List<Plugin> plugins = shelf.stock(places.files(problems::add));
        return WorldFiles.addTo(Listings.of(plugins, problems), worlds);
    }
}
