package dev.parlour.launcher.web;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Link;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Part;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Series;
import dev.parlour.core.view.Tool;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Panels as JSON. Of a board or a scene this is only the outline: the page asks for what it can see of them. */
final class Panels {
    private Panels() {}

    static Map<String, Object> json(Panel panel) {
        Map<String, Object> json = content(panel);
        json.put("title", panel.title());
        return json;
    }

    private static Map<String, Object> content(Panel panel) {
        if (panel instanceof Facts facts) {
            return Fields.of("kind", "facts", "facts", each(facts.facts(), Panels::fact));
        }
        if (panel instanceof Board board) {
            Map<String, Object> focus = Fields.of("row", board.focusRow(), "column", board.focusColumn());
            return Fields.of("kind", "board", "rows", board.rows(), "columns", board.columns(), "focus", focus);
        }
        if (panel instanceof PlaceMap map) {
            List<?> places = each(map.places(), Panels::place);
            return Fields.of("kind", "map", "places", places, "links", each(map.links(), Panels::link));
        }
        if (panel instanceof Scene scene) {
            Map<String, Object> json = Fields.of("kind", "scene", "tools", each(scene.tools(), Panels::tool));
            json.putAll(Fields.of("ground", region(scene.ground()), "focus", region(scene.focus())));
            return json;
        }
        if (panel instanceof Chart chart) {
            return Fields.of("kind", "chart", "span", chart.span(), "series", each(chart.series(), Panels::series));
        }
        return Fields.of("kind", "text", "text", panel.text());
    }

    static Map<String, Object> model(Model model) {
        List<?> parts = each(model.parts(), Panels::part);
        return Fields.of("name", model.name(), "glyph", model.glyph(), "tone", model.tone(), "parts", parts);
    }

    private static Map<String, Object> fact(Fact fact) {
        Map<String, Object> json = Fields.of("label", fact.label(), "value", fact.value(), "tone", fact.tone());
        fact.meter().ifPresent(meter -> json.put("meter", meter));
        return json;
    }

    private static Map<String, Object> place(Place place) {
        Map<String, Object> json = Fields.of("id", place.id(), "name", place.name(), "current", place.isCurrent());
        json.putAll(Fields.of("row", place.row(), "column", place.column(), "click", place.click()));
        return json;
    }

    private static Map<String, Object> link(Link link) {
        Map<String, Object> json = Fields.of("from", link.from(), "to", link.to(), "label", link.label());
        json.putAll(Fields.of("rowStep", link.rowStep(), "columnStep", link.columnStep()));
        json.putAll(Fields.of("locked", link.isLocked(), "oneWay", link.isOneWay()));
        return json;
    }

    private static Map<String, Object> series(Series series) {
        return Fields.of("name", series.name(), "tone", series.tone(), "values", series.values());
    }

    private static Map<String, Object> tool(Tool tool) {
        Map<String, Object> json = Fields.of("name", tool.name(), "gesture", tool.gesture(), "snap", tool.snap());
        json.putAll(Fields.of("footprint", region(tool.footprint())));
        json.put("needsInstance", tool.template().contains("{id}"));
        return json;
    }

    private static Map<String, Object> part(Part part) {
        Map<String, Object> json = Fields.of("shape", part.shape(), "rgb", part.rgb());
        json.put("corner", List.of(part.x(), part.y(), part.z()));
        json.put("size", List.of(part.length(), part.width(), part.height()));
        json.putAll(Fields.of("repeatAlong", part.repeatAlong(), "repeatUp", part.repeatUp()));
        return json;
    }

    private static Map<String, Object> region(Region region) {
        return Fields.of("x", region.x(), "y", region.y(), "width", region.width(), "depth", region.depth());
    }

    private static <T> List<Map<String, Object>> each(List<T> values, Function<T, Map<String, Object>> json) {
        return values.stream().map(json).toList();
    }
}
