package dev.parlour.simcity.internal.osm;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Counts what a conversion left out, added and changed, and says it in a few sentences. */
final class ConversionReport {
    private enum Heading {
        LEFT_OUT("Left out: "),
        ADDED("Added: "),
        CHANGED("Changed: ");

        final String words;

        Heading(String words) {
            this.words = words;
        }
    }

    enum Change {
        PATHS(Heading.LEFT_OUT, "path or driveway", "paths and driveways"),
        RAILWAYS(Heading.LEFT_OUT, "railway line", "railway lines"),
        STREAMS(Heading.LEFT_OUT, "stream or ditch", "streams and ditches"),
        OUTBUILDINGS(Heading.LEFT_OUT, "garage or shed", "garages and sheds"),
        OUTSIDE(Heading.LEFT_OUT, "building outside the area", "buildings outside the area"),
        NO_ROOM(Heading.LEFT_OUT, "building with no room by a street", "buildings with no room by a street"),
        GAPS(Heading.LEFT_OUT, "way's missing nodes", "ways' missing nodes"),
        TREES_SPACED(Heading.LEFT_OUT, "lot of trees", "lots of trees, to thin the woods"),
        LANES(Heading.ADDED, "m of access lane", "m of access lanes"),
        LINKS(Heading.ADDED, "link to a cut-off street", "links to cut-off streets"),
        SHOPS(Heading.ADDED, "shop", "shops"),
        FACTORIES(Heading.ADDED, "factory", "factories"),
        REPLACED(Heading.CHANGED, "home gave way to jobs", "homes gave way to jobs"),
        TWO_WAY(Heading.CHANGED, "m of one-way street is two-way", "m of one-way street with no way back are two-way"),
        TUNNELS(Heading.CHANGED, "tunnel is at ground level", "tunnels are at ground level"),
        ISLANDS(Heading.CHANGED, "piece of road joins no other", "pieces of road join no other");

        private final Heading heading;
        private final String one;
        private final String many;

        Change(Heading heading, String one, String many) {
            this.heading = heading;
            this.one = one;
            this.many = many;
        }
    }

    private final Map<Change, Integer> counts = new EnumMap<>(Change.class);

    void count(Change change, int more) {
        if (more > 0) {
            counts.merge(change, more, Integer::sum);
        }
    }

    /** Counts a feature if a town has nothing of its kind, or not all of it. */
    void countLosses(Feature feature) {
        Tags tags = feature.tags();
        count(Change.GAPS, feature.hasGaps() ? 1 : 0);
        if (tags.has("building") && !tags.isBuilding()) {
            count(Change.OUTBUILDINGS, 1);
        } else if (!feature.isNode()) {
            count(Change.PATHS, tags.has("highway") && !tags.isRoad() ? 1 : 0);
            count(Change.TUNNELS, tags.isRoad() && tags.get("tunnel").equals("yes") ? 1 : 0);
            count(Change.RAILWAYS, tags.has("railway") ? 1 : 0);
            count(Change.STREAMS, tags.has("waterway") && !tags.isRiver() && !tags.isOpenWater() ? 1 : 0);
        }
    }

    List<String> sentences() {
        Map<Heading, List<String>> parts = new EnumMap<>(Heading.class);
        counts.forEach((change, count) -> parts.computeIfAbsent(change.heading, any -> new ArrayList<>())
                .add(String.format(Locale.ROOT, "%,d %s", count, count == 1 ? change.one : change.many)));
        return parts.entrySet().stream()
                .map(part -> part.getKey().words + String.join("; ", part.getValue()) + ".")
                .toList();
    }
}
