package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.MapLabels;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What OpenStreetMap's tags mean for a town. */
record Tags(Map<String, String> values) {
    /** The keys that are read. A large map's other tags would only fill the memory. */
    static final Set<String> KEYS = words("highway name ref oneway junction lanes service area bridge tunnel building"
            + " building:levels height shop office craft amenity tourism man_made landuse leisure natural waterway"
            + " width railway type");

    private static final Set<String> AVENUES = words("motorway trunk primary motorway_link trunk_link primary_link");
    private static final Set<String> STREETS = words(
            "secondary tertiary secondary_link tertiary_link residential unclassified living_street road service");
    private static final Set<String> DRIVEWAYS = words("driveway parking_aisle parking drive-through emergency_access");
    private static final Set<String> OUTBUILDINGS = words(
            "garage garages shed roof carport hut greenhouse ruins construction service toilets parking storage_tank");
    private static final Set<String> HOUSES =
            words("house detached semidetached_house terrace bungalow residential cabin farm static_caravan");
    private static final Set<String> FLATS = words("apartments flats dormitory");
    private static final Set<String> FACTORIES = words("industrial factory warehouse manufacture hangar barn");
    private static final Set<String> SHOPS = words("commercial retail office supermarket kiosk hotel school university"
            + " college kindergarten hospital church mosque temple synagogue civic public government train_station");
    private static final Set<String> BUSINESSES = words("restaurant cafe fast_food pub bar bank pharmacy fuel cinema"
            + " theatre library clinic doctors dentist hospital school kindergarten college university townhall police"
            + " fire_station post_office marketplace place_of_worship arts_centre community_centre");
    private static final Set<String> GREEN_LEISURE = words("park garden playground dog_park common golf_course");
    private static final Set<String> GREEN_LAND =
            words("forest grass village_green recreation_ground cemetery orchard allotments");
    private static final Set<String> GREEN_NATURE = words("wood scrub tree");
    private static final Pattern LENGTH = Pattern.compile("([0-9]{1,4}(?:[.,][0-9]+)?) *(ft|')?");
    private static final Pattern UNPRINTABLE =
            Pattern.compile("(?U)[\\s\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069\\uFEFF]+");
    private static final double FOOT = 0.3048;
    private static final double STOREY = 3;

    private static Set<String> words(String words) {
        return Set.of(words.split(" ", -1));
    }

    /** Returns a text as one line that is short enough for a label. */
    static String label(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(" ")
                .strip()
                .replaceFirst("^(.{" + MapLabels.LONGEST / 2 + "}).+", "$1");
    }

    String get(String key) {
        return values.getOrDefault(key, "");
    }

    boolean has(String key) {
        return !get(key).isEmpty() && !get(key).equals("no");
    }

    String streetName() {
        return label(has("name") ? get("name") : get("ref"));
    }

    boolean isRoad() {
        return (AVENUES.contains(get("highway")) || STREETS.contains(get("highway")))
                && !has("area")
                && !DRIVEWAYS.contains(get("service"));
    }

    boolean isAvenue() {
        return AVENUES.contains(get("highway")) || number("lanes").orElse(0) >= 4;
    }

    /** Returns 1 if cars drive only in the order of the nodes, -1 if only against it, and otherwise 0. */
    int direction() {
        return switch (get("oneway")) {
            case "yes", "true", "1" -> 1;
            case "-1", "reverse" -> -1;
            case "" -> get("highway").equals("motorway") || get("junction").matches("roundabout|circular") ? 1 : 0;
            default -> 0;
        };
    }

    boolean isBuilding() {
        return has("building") && !OUTBUILDINGS.contains(get("building"));
    }

    boolean isBusiness() {
        return has("shop")
                || has("office")
                || has("craft")
                || BUSINESSES.contains(get("amenity"))
                || get("tourism").matches("hotel|museum");
    }

    /** Returns the use of a building, if its own tags tell it. */
    Optional<LandUse> buildingUse() {
        String kind = get("building");
        if (FACTORIES.contains(kind) || get("man_made").equals("works")) {
            return Optional.of(LandUse.FACTORY);
        }
        if (SHOPS.contains(kind) || isBusiness()) {
            return Optional.of(LandUse.SHOP);
        }
        return HOUSES.contains(kind) || FLATS.contains(kind) ? Optional.of(LandUse.HOME) : Optional.empty();
    }

    /** Returns the use that an area suggests for the buildings in it. */
    Optional<LandUse> zone() {
        return switch (get("landuse")) {
            case "industrial" -> Optional.of(LandUse.FACTORY);
            case "commercial", "retail" -> Optional.of(LandUse.SHOP);
            default -> Optional.empty();
        };
    }

    /** Returns the level that is about as tall as the building. */
    int level() {
        double storeys = number("building:levels")
                .orElse(number("height").orElse(FLATS.contains(get("building")) ? 4 * STOREY : STOREY) / STOREY);
        return storeys < 2.5 ? 1 : storeys < 3.5 ? 2 : storeys < 5.5 ? 3 : storeys < 7.5 ? 4 : LandUse.TOP_LEVEL;
    }

    boolean isGreen() {
        return GREEN_LEISURE.contains(get("leisure"))
                || GREEN_LAND.contains(get("landuse"))
                || GREEN_NATURE.contains(get("natural"));
    }

    boolean isOpenWater() {
        return get("natural").equals("water")
                || get("waterway").matches("riverbank|dock")
                || get("landuse").matches("reservoir|basin");
    }

    boolean isCoastline() {
        return get("natural").equals("coastline");
    }

    boolean isRiver() {
        return get("waterway").matches("river|canal") && !has("tunnel");
    }

    /** Returns a number, or a length in metres. */
    OptionalDouble number(String key) {
        Matcher length = LENGTH.matcher(get(key));
        return length.lookingAt()
                ? OptionalDouble.of(
                        Double.parseDouble(length.group(1).replace(',', '.')) * (length.group(2) == null ? 1 : FOOT))
                : OptionalDouble.empty();
    }
}
