package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Congestion;
import java.util.ArrayList;
import java.util.List;

/** Explains one lot. */
public final class Why {
    private Why() {}

    public static List<String> of(Town town, int column, int row) {
        int lot = town.land.grid.lot(column, row);
        Lots lots = Lots.single(column, row);
        Surroundings surroundings = town.surroundings();
        String place = " at " + lots.corner() + ": ";
        List<String> lines = new ArrayList<>();
        if (town.land.isRoad(lot)) {
            int jam = 100 * town.traffic.congestion().jam(lot) / Congestion.FULL;
            lines.add("Road" + place + "vehicles queue here " + jam + "% of the time.");
            Driving.on(town, lots)
                    .forEach(one -> lines.add("Trip " + one.trip() + ", " + one.errand() + ": " + one.item()));
        } else if (town.land.isFree(lot)) {
            lines.add("Free land" + place + (town.land.roadBeside(lots) < 0 ? "no road passes it." : "beside a road."));
        } else {
            Premises one = town.land.at(lot).orElseThrow();
            String name = one.use.name().charAt(0) + one.use.toString().substring(1);
            lines.add(name + place + describe(town, one));
        }
        lines.add("Pollution " + surroundings.pollution(lot) + ", land value " + surroundings.value(lot)
                + ", which allows a home of level " + surroundings.tallestHome(lot) + ".");
        return lines;
    }

    private static String describe(Town town, Premises one) {
        Premises.Day day = one.yesterday;
        String staff = "yesterday " + day.workers + " of " + one.jobs() + " workers";
        String figures = switch (one.use) {
            case HOME ->
                one.level * Premises.PEOPLE_PER_LEVEL + " people"
                        + (day.trips == 0
                                ? "."
                                : "; yesterday's trips took " + day.tripSteps / day.trips + " s ("
                                        + town.charter.patience() + " s is the most that they like).");
            case SHOP ->
                staff + " and " + day.customers + " of " + one.tills() + " customers; " + one.stock + " goods.";
            case FACTORY -> staff + "; truckloads sent: " + day.shipped + ".";
            case AIRPORT -> "truckloads waiting: " + one.stock + "; flown out and paid yesterday: " + day.shipped + ".";
            case PARK, ROAD -> "its trees clean the air and raise land values nearby.";
        };
        if (!one.use.grows()) {
            return figures;
        }
        String level = one.level == 0 ? "empty." : "level " + one.level + " of " + Use.TOP_LEVEL + ", " + figures;
        // A good day that leaves no mood behind has just added a level, and so jobs that yesterday did not have.
        String reason = one.need == Need.NOTHING && one.mood == 0 ? "It grew last night." : one.need.reason;
        return level + " " + reason + (one.mood < 0 && one.level > 0 ? " It is emptying out." : "");
    }
}
