package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * Turns a gesture on a {@link Scene} into a command, by filling in a template such as
 * {@code "add road {x} {y} {width} {depth}"}.
 *
 * <p>{@code {x}}, {@code {y}}, {@code {width}} and {@code {depth}} are the lowest corner and the size of the
 * {@linkplain #covered ground covered}. {@code {x1}}, {@code {y1}} and {@code {x2}}, {@code {y2}} are the snapped
 * points where the gesture starts and ends. {@code {id}} is the id of the instance at its start.
 */
public final class Tool {

    /** What the player does with a tool. A later release may add gestures. */
    public enum Gesture {
        /** Picks one point, and covers the footprint there. */
        CLICK,
        /** Drags along x or y, whichever is longer, and covers a strip as wide as the footprint. */
        LINE,
        /** Drags from corner to corner, and covers the rectangle. */
        AREA,
        /** Drags from one point to any other, and covers the footprint at the end. */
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
     * Returns a copy whose points are rounded down to multiples of this length.
     *
     * @throws IllegalArgumentException unless it is positive and finite
     */
    public Tool withSnap(double snap) {
        return new Tool(name, gesture, template, snap, width, depth, aimedAtThings, captions);
    }

    /**
     * Returns a copy that covers this much from a snapped point.
     *
     * @throws IllegalArgumentException unless both are positive and finite
     */
    public Tool withFootprint(double width, double depth) {
        return new Tool(name, gesture, template, snap, width, depth, aimedAtThings, captions);
    }

    /**
     * Returns a copy for which pointing at a thing that stands on the ground means the ground under it. Other tools point
     * through things, so that in three dimensions they reach the ground behind.
     *
     * @since API 2
     */
    public Tool aimedAtThings() {
        return new Tool(name, gesture, template, snap, width, depth, true, captions);
    }

    /**
     * Returns a copy whose preview has a few words, such as a price.
     *
     * @param captions gives the words for the {@linkplain #covered ground covered}, which may reach past the scene's
     *     edge; it is called as the pointer moves, and must change nothing
     * @since API 2
     */
    public Tool withCaption(Function<Region, String> captions) {
        return new Tool(name, gesture, template, snap, width, depth, aimedAtThings, captions);
    }

    /**
     * Returns whether it is {@linkplain #aimedAtThings aimed at things}.
     *
     * @since API 2
     */
    public boolean isAimedAtThings() {
        return aimedAtThings;
    }

    /**
     * Returns the words for a preview of this ground, which are empty unless it was given {@linkplain #withCaption some}.
     *
     * @since API 2
     */
    public String caption(Region covered) {
        return requireNonNull(captions.apply(covered), "a tool's caption");
    }

    /** Returns what the player reads. */
    public String name() {
        return name;
    }

    /** Returns what the player does with it. */
    public Gesture gesture() {
        return gesture;
    }

    /** Returns the command with its blanks. */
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

    /** Returns the ground that a gesture between two points covers, which front ends show as a preview. */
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
     * Returns the line that a gesture between two points sends, so that a test can use the tool as a player would. It
     * is empty if the template needs an instance and the gesture starts on none.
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
