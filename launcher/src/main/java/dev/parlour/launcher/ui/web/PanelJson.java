package dev.parlour.launcher.ui.web;

import dev.parlour.core.view.Action;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Link;
import dev.parlour.core.view.Move;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Series;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.Tool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A panel's JSON form. A board or a scene is sent without its contents, and the page requests the visible part. */
sealed interface PanelJson {

    record TextPanelJson(String kind, String title, String text, List<ClickActionJson> actions) implements PanelJson {}

    record FactsPanelJson(String kind, String title, List<FactJson> facts) implements PanelJson {}

    record ChartPanelJson(String kind, String title, String span, List<SeriesJson> series) implements PanelJson {}

    record MapPanelJson(String kind, String title, List<PlaceJson> places, List<LinkJson> links) implements PanelJson {}

    record BoardPanelJson(
            String kind,
            String title,
            int rows,
            int columns,
            boolean numbered,
            PositionJson focus,
            boolean seamless,
            List<Integer> background,
            List<String> rowLabels,
            List<String> columnLabels,
            boolean dropsFromTop)
            implements PanelJson {}

    record CardsPanelJson(String kind, String title, List<PileJson> piles) implements PanelJson {}

    record ScenePanelJson(
            String kind,
            String title,
            RegionJson ground,
            RegionJson focus,
            List<ToolJson> tools,
            String legendTitle,
            List<SceneDiff.ModelJson> legend)
            implements PanelJson {}

    static PanelJson of(Panel panel) {
        String title = panel.title();
        if (panel instanceof Facts facts) {
            return new FactsPanelJson(
                    "facts", title, facts.facts().stream().map(FactJson::of).toList());
        }
        if (panel instanceof Chart chart) {
            return new ChartPanelJson(
                    "chart",
                    title,
                    chart.span(),
                    chart.series().stream().map(SeriesJson::of).toList());
        }
        if (panel instanceof PlaceMap map) {
            return new MapPanelJson(
                    "map",
                    title,
                    map.places().stream().map(PlaceJson::of).toList(),
                    map.links().stream().map(LinkJson::of).toList());
        }
        if (panel instanceof Board board) {
            return new BoardPanelJson(
                    "board",
                    title,
                    board.rows(),
                    board.columns(),
                    board.isNumbered(),
                    new PositionJson(board.focusRow(), board.focusColumn()),
                    board.isSeamless(),
                    board.background(),
                    board.rowLabels(),
                    board.columnLabels(),
                    board.isDroppingFromTop());
        }
        if (panel instanceof Cards cards) {
            return new CardsPanelJson(
                    "cards", title, cards.piles().stream().map(PileJson::of).toList());
        }
        if (panel instanceof Scene scene) {
            return new ScenePanelJson(
                    "scene",
                    title,
                    RegionJson.of(scene.ground()),
                    RegionJson.of(scene.focus()),
                    scene.tools().stream().map(ToolJson::of).toList(),
                    scene.legendTitle(),
                    scene.legend().stream().map(SceneDiff.ModelJson::of).toList());
        }
        return panel instanceof Text text
                ? new TextPanelJson("text", title, text.prose(), ClickActionJson.of(text.actions()))
                : new TextPanelJson("text", title, panel.text(), List.of());
    }

    record PositionJson(int row, int column) {}

    record MoveJson(int row, int column, String command) {
        static MoveJson of(Move move) {
            return new MoveJson(move.row(), move.column(), move.command());
        }
    }

    record ClickActionJson(String label, String command) {
        static List<ClickActionJson> of(List<Action> actions) {
            return actions.stream()
                    .map(one -> new ClickActionJson(one.label(), one.command()))
                    .toList();
        }
    }

    record FactJson(
            String label, String value, Tone tone, @Nullable Double meter, List<ClickActionJson> actions) {
        static FactJson of(Fact fact) {
            return new FactJson(
                    fact.label(),
                    fact.value(),
                    fact.tone(),
                    fact.meter().isPresent() ? fact.meter().getAsDouble() : null,
                    ClickActionJson.of(fact.actions()));
        }
    }

    record SeriesJson(String name, Tone tone, List<Long> values) {
        static SeriesJson of(Series series) {
            return new SeriesJson(series.name(), series.tone(), series.values());
        }
    }

    record PlaceJson(
            String id,
            String name,
            int row,
            int column,
            boolean current,
            @Nullable String click) {
        static PlaceJson of(Place place) {
            return new PlaceJson(
                    place.id(),
                    place.name(),
                    place.row(),
                    place.column(),
                    place.isCurrent(),
                    place.click().orElse(null));
        }
    }

    record LinkJson(
            String from,
            @Nullable String to,
            String label,
            int rowStep,
            int columnStep,
            boolean locked,
            boolean oneWay) {
        static LinkJson of(Link link) {
            return new LinkJson(
                    link.from(),
                    link.to().orElse(null),
                    link.label(),
                    link.rowStep(),
                    link.columnStep(),
                    link.isLocked(),
                    link.isOneWay());
        }
    }

    record RegionJson(double x, double y, double width, double depth) {
        static RegionJson of(Region region) {
            return new RegionJson(region.x(), region.y(), region.width(), region.depth());
        }
    }

    record ToolJson(
            String name,
            Tool.Gesture gesture,
            double snap,
            RegionJson footprint,
            boolean needsInstance,
            boolean aimsAtThings) {
        static ToolJson of(Tool tool) {
            return new ToolJson(
                    tool.name(),
                    tool.gesture(),
                    tool.snap(),
                    RegionJson.of(tool.footprint()),
                    tool.template().contains("{id}"),
                    tool.isAimedAtThings());
        }
    }
}
