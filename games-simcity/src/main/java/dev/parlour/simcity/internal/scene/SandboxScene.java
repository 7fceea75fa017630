package dev.parlour.simcity.internal.scene;

import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tool;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Position;
import dev.parlour.simcity.space.Size;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** A game space as a scene, with the tools to build in it. */
public final class SandboxScene {
    /** How many of the newest items the camera keeps in sight, so that a large city is no slower to look at. */
    private static final int RECENT = 2000;

    private static final double MIN_WIDTH = 160;
    private static final double MIN_DEPTH = 100;

    private static final List<Tool> TOOLS = List.of(
            Tool.of("Inspect", Tool.Gesture.CLICK, "info {id}"),
            lotTool("Road", Tool.Gesture.LINE, "add road {x} {y} {width} {depth}"),
            lotTool("House", Tool.Gesture.CLICK, "add building {x} {y} {width} {depth} 8"),
            lotTool("Tower", Tool.Gesture.AREA, "add building {x} {y} {width} {depth} 40"),
            itemTool("Tree", Kind.TREE, "add tree {x} {y} {width} {depth} 8"),
            itemTool("Car", Kind.CAR, "add car {x} {y} along"),
            itemTool("Truck", Kind.TRUCK, "add truck {x} {y} along"),
            itemTool("Plane", Kind.PLANE, "add plane {x} {y} 70"),
            Tool.of("Move", Tool.Gesture.CARRY, "steer {id} {x} {y}"),
            Tool.of("Turn", Tool.Gesture.CLICK, "turn {id}"),
            Tool.of("Remove", Tool.Gesture.CLICK, "remove {id}"));

    private SandboxScene() {}

    public static Scene of(GameSpace space, Function<Item, Heading> headings) {
        return Scene.of(
                        space.size().width(),
                        space.size().depth(),
                        (region, grain) -> within(space, region)
                                .map(item -> ItemModels.instance(item).facing(headings.apply(item).degrees)))
                .withFocus(focus(space))
                .withTools(TOOLS);
    }

    public static Stream<Item> newestFirst(GameSpace space) {
        // The stream of a map's descending view would count the whole view before it gave the first item.
        NavigableMap<Integer, Item> items = space.items();
        return Stream.iterate(items.lastEntry(), Objects::nonNull, entry -> items.lowerEntry(entry.getKey()))
                .limit(RECENT)
                .map(Map.Entry::getValue);
    }

    private static Tool lotTool(String name, Tool.Gesture gesture, String template) {
        return Tool.of(name, gesture, template).withSnap(10).withFootprint(10, 10);
    }

    private static Tool itemTool(String name, Kind kind, String template) {
        Size size = kind.usualSize();
        return Tool.of(name, Tool.Gesture.CLICK, template).withFootprint(size.width(), size.depth());
    }

    private static Stream<Item> within(GameSpace space, Region region) {
        double x = Math.max(0, region.x());
        double y = Math.max(0, region.y());
        double width = Math.min(space.size().width(), region.x() + region.width()) - x;
        double depth = Math.min(space.size().depth(), region.y() + region.depth()) - y;
        if (Math.min(width, depth) < 1e-6) {
            return Stream.empty();
        }
        return space.itemsOver(new FlatPosition(x, y), new FlatSize(width, depth)).stream();
    }

    private static Region focus(GameSpace space) {
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        newestFirst(space).forEach(item -> {
            Position corner = item.getPosition();
            xs.accept(corner.x());
            xs.accept(corner.x() + item.getSize().width());
            ys.accept(corner.y());
            ys.accept(corner.y() + item.getSize().depth());
        });
        Interval across = Interval.around(xs, MIN_WIDTH, space.size().width());
        Interval down = Interval.around(ys, MIN_DEPTH, space.size().depth());
        return Region.of(across.start(), down.start(), across.length(), down.length());
    }

    private record Interval(double start, double length) {
        /** Starts at 0 for as long as the points allow, and otherwise on a round number, so the map seldom shifts. */
        static Interval around(DoubleSummaryStatistics points, double least, double whole) {
            double start = points.getMax() <= least ? 0 : Math.floor(points.getMin() / 10) * 10;
            double length = Math.min(whole, Math.max(least, points.getMax() - start));
            return new Interval(Math.min(start, whole - length), length);
        }
    }
}
