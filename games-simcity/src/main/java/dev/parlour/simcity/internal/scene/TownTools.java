package dev.parlour.simcity.internal.scene;

import dev.parlour.core.view.Region;
import dev.parlour.core.view.Tool;
import dev.parlour.simcity.internal.town.Construction;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.Roadworks;
import dev.parlour.simcity.internal.town.Town;
import java.util.List;
import java.util.function.ToLongFunction;

/** The mayor's tools. A preview gives today's price of the whole drag. The names are short, to fit in 80 columns. */
final class TownTools {
    private static final String ENDS = " {x1} {y1} {x2} {y2}";

    private final Town town;
    private final Construction construction;

    TownTools(Town town) {
        this.town = town;
        this.construction = town.construction;
    }

    List<Tool> all() {
        Tool avenue = tool("Avenue", Tool.Gesture.LINE, "avenue" + ENDS);
        return List.of(
                tool("Why?", Tool.Gesture.CLICK, "why {x} {y}").aimedAtThings(),
                priced(
                        tool("Road", Tool.Gesture.LINE, "road" + ENDS),
                        lots -> town.roadworks.roadPrice(Roadworks.Route.along(lots))),
                zone("Home", LandUse.HOME),
                zone("Shop", LandUse.SHOP),
                zone("Factory", LandUse.FACTORY),
                zone("Park", LandUse.PARK),
                airport(),
                town.roadworks.hasAvenues()
                        ? priced(avenue, lots -> town.roadworks.avenuePrice(Roadworks.Route.along(lots)))
                        : avenue.withCaption(covered -> "needs the rank of " + Roadworks.AVENUE_RANK),
                tool("One-way", Tool.Gesture.LINE, "oneway" + ENDS),
                tool("Two-way", Tool.Gesture.LINE, "twoway" + ENDS),
                bulldozer());
    }

    private Tool zone(String name, LandUse use) {
        return priced(tool(name, Tool.Gesture.AREA, use + ENDS), lots -> construction.price(use, lots));
    }

    private Tool bulldozer() {
        Tool tool = tool("Bulldoze", Tool.Gesture.AREA, "bulldoze" + ENDS).aimedAtThings();
        return construction.bulldozerRate() == 0
                ? tool.withCaption(covered -> "free of charge")
                : priced(tool, construction::bulldozePrice);
    }

    private Tool airport() {
        LandUse use = LandUse.AIRPORT;
        return tool("Airport", Tool.Gesture.CLICK, "airport {x} {y}")
                .withFootprint(use.columns() * LotArea.METRES, use.rows() * LotArea.METRES)
                .withCaption(
                        covered -> caption(construction.price(use, LotArea.touching(covered.x(), covered.y(), 1, 1))));
    }

    private Tool priced(Tool tool, ToLongFunction<LotArea> price) {
        return tool.withCaption(covered -> {
            LotArea lots = lots(covered);
            return caption(lots.count() == 0 ? 0 : price.applyAsLong(lots));
        });
    }

    private String caption(long price) {
        return price == 0 ? "no suitable lot" : "costs " + price + (price > town.treasury.money() ? ", too much" : "");
    }

    private LotArea lots(Region covered) {
        return LotArea.touching(covered.x(), covered.y(), covered.width(), covered.depth())
                .within(town.land.grid);
    }

    private static Tool tool(String name, Tool.Gesture gesture, String template) {
        return Tool.of(name, gesture, template).withSnap(LotArea.METRES).withFootprint(LotArea.METRES, LotArea.METRES);
    }
}
