package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/**
 * A panel of things on and above a flat ground, measured in metres with z upwards. A browser draws it in three
 * dimensions, a terminal as a map from above. Only the visible region is asked for.
 */
public final class Scene extends Panel {

    /** Where a scene's things come from. */
    @FunctionalInterface
    public interface Contents {
        /**
         * Returns what stands on or flies over a region, in the same order for the same state. A front end may stop
         * reading after some tens of thousands.
         *
         * @param grain the smallest length that the front end can show; a large scene may leave out smaller things, or
         *     merge them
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
     * Returns a scene whose ground reaches from 0, 0 to this width and depth, all of it in focus.
     *
     * @throws IllegalArgumentException unless both are positive and finite
     */
    public static Scene of(double width, double depth, Contents contents) {
        Region ground = Region.of(0, 0, width, depth);
        return new Scene("", ground, contents, ground, List.of(), "", List.of());
    }

    /** Returns a copy under a heading. */
    public Scene withTitle(String title) {
        return new Scene(title, ground, contents, focus, tools, legendTitle, legend);
    }

    /**
     * Returns a copy with the region that a camera starts on, and that the plain form shows.
     *
     * @throws IllegalArgumentException if the region has no area
     */
    public Scene withFocus(Region focus) {
        return new Scene(title(), ground, contents, focus, tools, legendTitle, legend);
    }

    /** Returns a copy with these tools. The first is in hand at the start, so it should only inspect. */
    public Scene withTools(List<Tool> tools) {
        return new Scene(title(), ground, contents, focus, tools, legendTitle, legend);
    }

    /**
     * Returns a copy that always explains these models, in this order and under a title, as an overlay's grades need.
     * Other models are explained while they are in sight.
     *
     * @since API 2
     */
    public Scene withLegend(String title, List<Model> models) {
        return new Scene(title(), ground, contents, focus, tools, title, models);
    }

    /**
     * Returns the title that was given to {@link #withLegend}, or an empty one.
     *
     * @since API 2
     */
    public String legendTitle() {
        return legendTitle;
    }

    /**
     * Returns the models that are always explained.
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

    /** Returns the region of most interest. */
    public Region focus() {
        return focus;
    }

    /** Returns the tools. */
    public List<Tool> tools() {
        return tools;
    }

    /** Returns what is in a region, as {@link Contents#within} does. */
    public Stream<Instance> within(Region region, double grain) {
        return contents.within(region, grain);
    }

    /**
     * Returns a region seen from above, as a terminal shows it: for a test, or for a small map beside the scene. Each
     * cell has the glyph, tone and name of the model that shows there.
     */
    public Board fromAbove(Region region, int rows, int columns) {
        return new Overhead(this, region, rows, columns).board();
    }

    /** Returns the focus as a map from above, with its scale and a legend. */
    @Override
    public String text() {
        return new SceneText(this).text();
    }
}
