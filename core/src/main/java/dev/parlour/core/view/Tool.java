package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * Converts a click or drag on a {@link Scene} to a command, by filling in a template such as {@code "add road {x} {y}
 * {width} {depth}"}. Instances are immutable.
 *
 * <p>A template can contain these placeholders:
 *
 * <ul>
 *   <li>{@code {x}}, {@code {y}}, {@code {width}} and {@code {depth}}: the minimum corner and size of the
 *       {@linkplain #covered covered region}
 *   <li>{@code {x1}}, {@code {y1}}, {@code {x2}} and {@code {y2}}: the snapped start and end points of the gesture
 *   <li>{@code {id}}: the id of the {@link Instance} at the start point
 * </ul>
 */
public final class Tool {

    /** How the player uses a tool. A later release may add gestures. */
    public enum Gesture {
        /** A click on one point, which covers the tool's footprint there. */
        CLICK,
        /** A drag along x or y, whichever is longer, which covers a strip as wide as the footprint. */
        LINE,
        /** A drag from corner to corner, which covers the rectangle. */
        AREA,
        /** A drag between any two points, which covers the footprint at the end point. */
        CARRY
    }

    private final String name;
    private final Gesture gesture;
    private final String template;
    private final double snap;
    private final double width;
    private final double depth;
    private final boolean aimedAtThings;
    private final Function<Region, String> captions;

    private Tool(
            String name,
            Gesture gesture,
            String template,
            double snap,
            double width,
            double depth,
            boolean aimedAtThings,
            Function<Region, String> captions) {
        if (Lengths.finite(snap) <= 0 || Lengths.finite(width) <= 0 || Lengths.finite(depth) <= 0) {
            throw new IllegalArgumentException("A tool's snap and footprint must be positive");
        }
        this.name = requireNonNull(name, "name");
        this.gesture = requireNonNull(gesture, "gesture");
        this.template = requireNonNull(template, "template");
        this.snap = snap;
        this.width = width;
        this.depth = depth;
        this.aimedAtThings = aimedAtThings;
        this.captions = requireNonNull(captions, "captions");
    }

    /** Returns a tool that snaps to whole metres, with a footprint of one metre square. */
    public static Tool of(String name, Gesture gesture, String template) {
        return new Tool(name, gesture, template, 1, 1, 1, false, covered -> "");
    }

    /**
     * Returns a copy that rounds coordinates down to multiples of the given length.
     *
     * @throws IllegalArgumentException if the length is not positive and finite
     */
    public Tool withSnap(double snap) {
        return new Tool(name, gesture, template, snap, width, depth, aimedAtThings, captions);
    }

    /**
     * Returns a copy with the given footprint: the size of the region that it covers from a snapped point.
     *
     * @throws IllegalArgumentException if the width or depth is not positive and finite
     */
    public Tool withFootprint(double width, double depth) {
        return new Tool(name, gesture, template, snap, width, depth, aimedAtThings, captions);
    }

    /**
     * Returns a copy for which pointing at an object that stands on the ground selects the ground under it. By default
     * a tool points through objects, which in 3D selects the ground behind them.
     *
     * @since API 2
     */
    public Tool aimedAtThings() {
        return new Tool(name, gesture, template, snap, width, depth, true, captions);
    }

    /**
     * Returns a copy whose preview shows a short caption, such as a price.
     *
     * @param captions returns the caption for a {@linkplain #covered covered region}, which may extend past the edge of
     *     the scene. It is called as the pointer moves, and must not modify the state.
     * @since API 2
     */
    public Tool withCaption(Function<Region, String> captions) {
        return new Tool(name, gesture, template, snap, width, depth, aimedAtThings, captions);
    }

    /**
     * Returns whether this tool {@linkplain #aimedAtThings selects the ground under an object}.
     *
     * @since API 2
     */
    public boolean isAimedAtThings() {
        return aimedAtThings;
    }

    /**
     * Returns the preview's {@linkplain #withCaption caption} for a covered region, or an empty string if there is
     * none.
     *
     * @since API 2
     */
    public String caption(Region covered) {
        return requireNonNull(captions.apply(covered), "a tool's caption");
    }

    /** Returns the name that the player sees. */
    public String name() {
        return name;
    }

    /** Returns how the player uses this tool. */
    public Gesture gesture() {
        return gesture;
    }

    /** Returns the command template. */
    public String template() {
        return template;
    }

    /** Returns the length that points snap to. */
    public double snap() {
        return snap;
    }

    /** Returns the footprint, at the origin. */
    public Region footprint() {
        return Region.of(0, 0, width, depth);
    }

    /** Returns the region that a gesture between two points covers, which the host shows as a preview. */
    public Region covered(double x1, double y1, double x2, double y2) {
        Stroke stroke = stroke(x1, y1, x2, y2);
        if (gesture == Gesture.CARRY) {
            return Region.of(stroke.x2(), stroke.y2(), width, depth);
        }
        return Region.of(
                Math.min(stroke.x1(), stroke.x2()),
                Math.min(stroke.y1(), stroke.y2()),
                Math.abs(stroke.x2() - stroke.x1()) + width,
                Math.abs(stroke.y2() - stroke.y1()) + depth);
    }

    /**
     * Returns the command line that a gesture between two points sends, so that a test can use the tool as a player
     * would. The result is empty if the template contains {@code {id}} and no instance id is given.
     */
    public Optional<String> command(double x1, double y1, double x2, double y2, OptionalLong instanceId) {
        if (template.contains("{id}") && instanceId.isEmpty()) {
            return Optional.empty();
        }
        Stroke stroke = stroke(x1, y1, x2, y2);
        Region covered = covered(x1, y1, x2, y2);
        return Optional.of(template.replace("{id}", Long.toString(instanceId.orElse(0)))
                .replace("{x}", Lengths.text(covered.x()))
                .replace("{y}", Lengths.text(covered.y()))
                .replace("{width}", Lengths.text(covered.width()))
                .replace("{depth}", Lengths.text(covered.depth()))
                .replace("{x1}", Lengths.text(stroke.x1()))
                .replace("{y1}", Lengths.text(stroke.y1()))
                .replace("{x2}", Lengths.text(stroke.x2()))
                .replace("{y2}", Lengths.text(stroke.y2())));
    }

    private record Stroke(double x1, double y1, double x2, double y2) {}

    private Stroke stroke(double x1, double y1, double x2, double y2) {
        boolean mostlyAlongX = Math.abs(x2 - x1) >= Math.abs(y2 - y1);
        boolean keepsX = gesture == Gesture.CLICK || (gesture == Gesture.LINE && !mostlyAlongX);
        boolean keepsY = gesture == Gesture.CLICK || (gesture == Gesture.LINE && mostlyAlongX);
        return new Stroke(snapped(x1), snapped(y1), snapped(keepsX ? x1 : x2), snapped(keepsY ? y1 : y2));
    }

    private double snapped(double position) {
        return Math.floor(position / snap) * snap;
    }
}
