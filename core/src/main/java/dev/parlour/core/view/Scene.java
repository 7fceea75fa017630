package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/**
 * A panel that shows 3D objects on and above flat ground. Coordinates are in metres, with z pointing up.
 *
 * <p>The web page draws it in 3D, and a terminal as a top-down map. Only the objects in the visible region are
 * requested.
 */
public final class Scene extends Panel {

    /** Supplies a scene's objects on demand. */
    @FunctionalInterface
    public interface Contents {
        /**
         * Returns the objects on or above a region, always in the same order for the same state. The host may stop
         * reading after some tens of thousands.
         *
         * @param grain the smallest length that can be displayed; a large scene may omit or merge smaller objects
         */
        Stream<Instance> within(Region region, double grain);
    }

    private final Region ground;
    private final Contents contents;
    private final Region focus;
    private final List<Tool> tools;
    private final String legendTitle;
    private final List<Model> legend;

    private Scene(
            String title,
            Region ground,
            Contents contents,
            Region focus,
            List<Tool> tools,
            String legendTitle,
            List<Model> legend) {
        super(title);
        if (ground.width() * ground.depth() == 0 || focus.width() * focus.depth() == 0) {
            throw new IllegalArgumentException("A scene's ground and focus need an area: " + ground + "; " + focus);
        }
        this.ground = ground;
        this.contents = requireNonNull(contents, "contents");
        this.focus = focus;
        this.tools = List.copyOf(tools);
        this.legendTitle = requireNonNull(legendTitle, "title");
        this.legend = List.copyOf(legend);
    }

    /**
     * Returns a scene whose ground extends from 0, 0 to the given width and depth. Its focus is the whole ground.
     *
     * @throws IllegalArgumentException if the width or depth is not positive and finite
     */
    public static Scene of(double width, double depth, Contents contents) {
        Region ground = Region.of(0, 0, width, depth);
        return new Scene("", ground, contents, ground, List.of(), "", List.of());
    }

    /** Returns a copy with the given title. */
    public Scene withTitle(String title) {
        return new Scene(title, ground, contents, focus, tools, legendTitle, legend);
    }

    /**
     * Returns a copy with the given focus: the region that the camera shows first, and that plain text shows.
     *
     * @throws IllegalArgumentException if the region has no area
     */
    public Scene withFocus(Region focus) {
        return new Scene(title(), ground, contents, focus, tools, legendTitle, legend);
    }

    /** Returns a copy with the given tools. The first is selected initially, so it should inspect and not modify. */
    public Scene withTools(List<Tool> tools) {
        return new Scene(title(), ground, contents, focus, tools, legendTitle, legend);
    }

    /**
     * Returns a copy whose legend always lists the given models, in order and under a title. Use it for a colour scale,
     * such as the levels of an overlay. Other models are listed only while they are visible.
     *
     * @since API 2
     */
    public Scene withLegend(String title, List<Model> models) {
        return new Scene(title(), ground, contents, focus, tools, title, models);
    }

    /**
     * Returns the title given to {@link #withLegend}, or an empty string.
     *
     * @since API 2
     */
    public String legendTitle() {
        return legendTitle;
    }

    /**
     * Returns the models that the legend always lists.
     *
     * @since API 2
     */
    public List<Model> legend() {
        return legend;
    }

    /** Returns the whole ground. */
    public Region ground() {
        return ground;
    }

    /** Returns the region that is shown first. */
    public Region focus() {
        return focus;
    }

    /** Returns the tools. */
    public List<Tool> tools() {
        return tools;
    }

    /** Returns the objects in a region, as described in {@link Contents#within}. */
    public Stream<Instance> within(Region region, double grain) {
        return contents.within(region, grain);
    }

    /**
     * Renders a region from above as a board, as a terminal shows it. This is useful in tests, or for a minimap. Each
     * cell has the glyph, tone and name of the model that is visible there.
     */
    public Board fromAbove(Region region, int rows, int columns) {
        return new Overhead(this, region, rows, columns).board();
    }

    /** Returns a top-down map of the focus, with a scale and a legend. */
    @Override
    public String text() {
        return new SceneText(this).text();
    }
}
