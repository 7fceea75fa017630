package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Congestion;
import java.util.ArrayList;
import java.util.List;

/** Explains one lot. */
public final class LotReport {
    private LotReport() {}

    public static List<String> of(Town town, int column, int row) {
        int lot = town.land.grid.lot(column, row);
        LotArea lots = LotArea.single(column, row);
        Environment environment = town.environment();
        String place = " at " + town.land.labels.address(lot) + ": ";
        List<String> lines = new ArrayList<>();
        if (town.land.isRoad(lot)) {
            int jam = 100 * town.traffic.congestion.jam(lot) / Congestion.FULL;
            lines.add("Road" + place + "vehicles queue here " + jam + "% of the time.");
        } else if (town.land.isWater(lot)) {
            return List.of("Water" + place + "only a road can cross it, as a bridge.");
        } else if (town.land.isFree(lot)) {
            lines.add("Free land" + place + frontage(town.land, lots));
        } else {
            Facility one = town.land.at(lot).orElseThrow();
            String name = one.use.name().charAt(0) + one.use.toString().substring(1);
            lines.add(name + place + describe(town, one));
        }
        lines.add("Pollution " + environment.pollution(lot) + ", land value " + environment.value(lot)
                + ", which allows a home of level " + environment.tallestHome(lot) + ".");
        MovingVehicle.on(town, lots)
                .forEach(one -> lines.add("Trip " + one.trip() + ", " + one.errand() + ": " + one.item()));
        return lines;
    }

    private static String frontage(Land land, LotArea lots) {
        if (land.roadBeside(lots) >= 0) {
            return "beside a road.";
        }
        return land.touchesRoad(lots) ? "nothing can front on the avenue or bridge beside it." : "no road passes it.";
    }

    private static String describe(Town town, Facility one) {
        Facility.Day day = one.yesterday;
        String staff = "yesterday " + day.workers + " of " + one.jobs() + " workers";
        String figures = switch (one.use) {
            case HOME ->
                one.level * Facility.PEOPLE_PER_LEVEL + " people"
                        + (day.trips == 0
                                ? "."
                                : "; yesterday's trips took " + day.tripSteps / day.trips + " s ("
                                        + town.scenario.patience() + " s is the most that they like).");
            case SHOP ->
                staff + " and " + day.customers + " of " + one.customerCapacity() + " customers; " + one.stock
                        + " goods.";
            case FACTORY -> staff + "; truckloads sent: " + day.shipped + ".";
            case AIRPORT -> "truckloads waiting: " + one.stock + "; flown out and paid yesterday: " + day.shipped + ".";
            case PARK, ROAD -> "its trees clean the air and raise land values nearby.";
        };
        if (!one.use.grows()) {
            return figures;
        }
        String level = one.level == 0 ? "empty." : "level " + one.level + " of " + LandUse.TOP_LEVEL + ", " + figures;
        // A good day that leaves no streak behind has just added a level, and so jobs that yesterday did not have.
        String reason = one.need == Need.NOTHING && one.streak == 0 ? "It grew last night." : one.need.reason;
        if (one.need == Need.ROAD && town.land.roadBeside(one.area()) < 0 && town.land.touchesRoad(one.area())) {
            reason = "It cannot front on an avenue or a bridge.";
        }
        return level + " " + reason + (one.streak < 0 && one.level > 0 ? " It is emptying out." : "");
    }
}
