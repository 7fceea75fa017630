package dev.parlour.launcher.ui.web;

import dev.parlour.core.internal.play.StateView;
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
import java.util.function.Function;

/** A view as JSON. Of a board or a scene this is only the outline: the page asks for what it can see of them. */
final class Panels {
    private Panels() {}

    static Fields seen(StateView seen) {
        List<?> choices = seen.choices().stream()
                .map(one -> Fields.of("label", one.label())
                        .with("command", one.command())
                        .with("available", one.isAvailable()))
                .toList();
        return Fields.of("status", seen.status())
                .with("choices", choices)
                .with("panels", seen.view().panels().stream().map(Panels::json).toList())
                .with("clockMillis", seen.view().clockPeriod().toMillis());
    }

    private static Fields json(Panel panel) {
        return content(panel).with("title", panel.title());
    }

    private static Fields content(Panel panel) {
        if (panel instanceof Facts facts) {
            return Fields.of("kind", "facts").with("facts", each(facts.facts(), Panels::fact));
        }
        if (panel instanceof Board board) {
            Fields focus = Fields.of("row", board.focusRow()).with("column", board.focusColumn());
            return Fields.of("kind", "board")
                    .with("rows", board.rows())
                    .with("columns", board.columns())
                    .with("numbered", board.isNumbered())
                    .with("focus", focus);
        }
        if (panel instanceof PlaceMap map) {
            List<?> places = each(map.places(), Panels::place);
            return Fields.of("kind", "map").with("places", places).with("links", each(map.links(), Panels::link));
        }
        if (panel instanceof Scene scene) {
            return Fields.of("kind", "scene")
                    .with("tools", each(scene.tools(), Panels::tool))
                    .with("ground", region(scene.ground()))
                    .with("focus", region(scene.focus()));
        }
        if (panel instanceof Chart chart) {
            return Fields.of("kind", "chart")
                    .with("span", chart.span())
                    .with("series", each(chart.series(), Panels::series));
        }
        return Fields.of("kind", "text").with("text", panel.text());
    }

    static Fields model(Model model) {
        List<?> parts = each(model.parts(), Panels::part);
        return Fields.of("name", model.name())
                .with("glyph", model.glyph())
                .with("tone", model.tone())
                .with("parts", parts);
    }

    private static Fields fact(Fact fact) {
        Fields json =
                Fields.of("label", fact.label()).with("value", fact.value()).with("tone", fact.tone());
        fact.meter().ifPresent(meter -> json.with("meter", meter));
        return json;
    }

    private static Fields place(Place place) {
        return Fields.of("id", place.id())
                .with("name", place.name())
                .with("current", place.isCurrent())
                .with("row", place.row())
                .with("column", place.column())
                .with("click", place.click());
    }

    private static Fields link(Link link) {
        return Fields.of("from", link.from())
                .with("to", link.to())
                .with("label", link.label())
                .with("rowStep", link.rowStep())
                .with("columnStep", link.columnStep())
                .with("locked", link.isLocked())
                .with("oneWay", link.isOneWay());
    }

    private static Fields series(Series series) {
        return Fields.of("name", series.name()).with("tone", series.tone()).with("values", series.values());
    }

    private static Fields tool(Tool tool) {
        return Fields.of("name", tool.name())
                .with("gesture", tool.gesture())
                .with("snap", tool.snap())
                .with("footprint", region(tool.footprint()))
                .with("needsInstance", tool.template().contains("{id}"));
    }

    private static Fields part(Part part) {
        return Fields.of("shape", part.shape())
                .with("rgb", part.rgb())
                .with("corner", List.of(part.x(), part.y(), part.z()))
                .with("size", List.of(part.length(), part.width(), part.height()))
                .with("repeatAlong", part.repeatAlong())
                .with("repeatUp", part.repeatUp());
    }

    private static Fields region(Region region) {
        return Fields.of("x", region.x())
                .with("y", region.y())
                .with("width", region.width())
                .with("depth", region.depth());
    }

    private static <T> List<Fields> each(List<T> values, Function<T, Fields> json) {
        return values.stream().map(json).toList();
    }
}
