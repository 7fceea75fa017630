package dev.parlour.simcity.internal.osm;

import dev.parlour.core.Conversion;
import dev.parlour.core.Finding;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.simcity.internal.town.LandUse;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Converts an OpenStreetMap export. The same file always gives the same town. */
public final class OsmConverter {
    static final String HOW_TO_EXPORT =
            "On openstreetmap.org, zoom to your town, choose Export, and open the .osm file that it gives.";
    static final String HOW_TO_CUT = "Export a smaller area from openstreetmap.org, or cut one out with: osmium extract"
            + " --set-bounds -b WEST,SOUTH,EAST,NORTH FILE -o town.osm";

    /** The most that any world file may have. */
    private static final int MAX_MEGABYTES = 48;

    private static final Pattern XML = Pattern.compile("\\s*+<");
    private static final Pattern PACKED = Pattern.compile("(?is).*\\.(pbf|o5m|osm\\.(gz|bz2|xz|zip))");
    private static final Pattern OSM = Pattern.compile("(?is).*\\.osm");

    private OsmConverter() {}

    /** Rejects a map that is compressed or too large, before it is read. */
    public static void checkFile(String fileName, long bytes) throws InvalidWorldException {
        if (PACKED.matcher(fileName).matches()) {
            throw new InvalidWorldException(
                    "This map is compressed, and SimCity reads only OpenStreetMap's XML (.osm), of up to 3 by 3 km. "
                            + HOW_TO_CUT);
        }
        if (OSM.matcher(fileName).matches() && bytes > (long) MAX_MEGABYTES << 20) {
            throw new InvalidWorldException("The map is over the limit of " + MAX_MEGABYTES + " MB. " + HOW_TO_CUT);
        }
    }

    /** Returns a map as a town's world file. Any other file comes back as it is. */
    public static Conversion convert(String fileName, String text) throws InvalidWorldException {
        if (XML.matcher(text).lookingAt()) {
            String title = Tags.label(fileName.replaceFirst("\\.[^.]*$", ""));
            return convert(OsmReader.read(text), title.isEmpty() ? "your town" : title);
        }
        if (OSM.matcher(fileName).matches()) {
            throw new InvalidWorldException("This is not OpenStreetMap's XML. " + HOW_TO_EXPORT
                    + " From Overpass, ask for [out:xml]. If it is a SimCity world, end its name in .txt.");
        }
        return Conversion.of(text, List.of());
    }

    private static Conversion convert(OsmReader.OsmMap map, String title) throws InvalidWorldException {
        if (map.features().stream()
                .noneMatch(one -> one.tags().isRoad() && !one.lines().isEmpty())) {
            throw noRoads();
        }
        Projection projection = new Projection(map);
        List<Feature> features =
                map.features().stream().map(projection::project).toList();
        ConversionReport report = new ConversionReport();
        features.forEach(report::countLosses);

        TownPlan plan = new TownPlan(projection.grid);
        StreetPlanner streets = new StreetPlanner(plan);
        streets.draw(features);
        if (plan.roads.isEmpty()) {
            throw noRoads();
        }
        new RoadThinner(plan).thin();
        TerrainPlanner terrain = new TerrainPlanner(plan, features);
        terrain.addWater();
        streets.joinPieces(report);
        streets.addTurns(report);
        new BuildingPlanner(plan, terrain, features, report).build();
        OneWayRepair.repair(plan, report);
        new JobPlanner(plan, report).add();
        terrain.addParks(report);

        List<Finding> findings = new ArrayList<>();
        report.sentences().forEach(sentence -> findings.add(Finding.note(sentence)));
        if (plan.count(LandUse.HOME) == 0) {
            findings.add(Finding.warning("The map has no homes, so nobody lives here yet. Build some by its streets."));
        }
        return Conversion.of(WorldWriter.write(plan, title, report.sentences()), findings);
    }

    private static InvalidWorldException noRoads() {
        return new InvalidWorldException("The map has no roads for cars, and a town needs some. Export an area with"
                + " streets in it. An Overpass query must ask for the ways' nodes too, as (._;>;); does.");
    }
}
