package dev.parlour.simcity;

import dev.parlour.core.view.Tool;
import dev.parlour.simcity.internal.town.Lots;
import dev.parlour.simcity.internal.town.Use;
import dev.parlour.simcity.internal.town.Works;
import java.util.List;

/** The mayor's tools, each named with today's price. */
final class TownTools {
    private static final String AREA = " {x1} {y1} {x2} {y2}";

    private TownTools() {}

    static List<Tool> of(Works works) {
        return List.of(
                tool("Why?", Tool.Gesture.CLICK, "why {x} {y}"),
                tool("Road " + works.price(Use.ROAD), Tool.Gesture.LINE, "road" + AREA),
                tool("Home " + works.price(Use.HOME), Tool.Gesture.AREA, "home" + AREA),
                tool("Shop " + works.price(Use.SHOP), Tool.Gesture.AREA, "shop" + AREA),
                tool("Factory " + works.price(Use.FACTORY), Tool.Gesture.AREA, "factory" + AREA),
                tool("Park " + works.price(Use.PARK), Tool.Gesture.AREA, "park" + AREA),
                tool("Airport " + works.price(Use.AIRPORT), Tool.Gesture.CLICK, "airport {x} {y}")
                        .withFootprint(Use.AIRPORT.columns() * Lots.METRES, Use.AIRPORT.rows() * Lots.METRES),
                tool("Bulldoze " + Works.BULLDOZER_PRICE, Tool.Gesture.AREA, "bulldoze" + AREA));
    }

    private static Tool tool(String name, Tool.Gesture gesture, String template) {
        return Tool.of(name, gesture, template).withSnap(Lots.METRES).withFootprint(Lots.METRES, Lots.METRES);
    }
}
