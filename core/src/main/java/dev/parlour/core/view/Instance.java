package dev.parlour.core.view;

import static dev.parlour.core.view.Lengths.finite;
import static dev.parlour.core.view.Lengths.size;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a {@link Scene}: a model with a position, a size and a heading. A number that is not finite, or a
 * negative size, is refused with an {@link IllegalArgumentException}.
 */
public final class Instance {
    private record Pose(double x, double y, double z, double length, double width, double height, double heading) {}

    private final long id;
    private final Model model;
    private final Pose pose;

    private Instance(long id, Model model, Pose pose) {
        this.id = id;
        this.model = Objects.requireNonNull(model, "model");
        this.pose = pose;
    }

    /**
     * Returns a one-metre thing at the origin that faces along x.
     *
     * @param id unique in the scene, and the same from one view to the next, so that the thing glides when it moves
     */
    public static Instance of(long id, Model model) {
        return new Instance(id, model, new Pose(0, 0, 0, 1, 1, 1, 0));
    }

    /** Returns a copy with the <em>middle</em> of its base here. */
    public Instance at(double x, double y, double z) {
        return new Instance(
                id, model, new Pose(finite(x), finite(y), finite(z), length(), width(), height(), heading()));
    }

    /** Returns a copy of this size, its length lying along its heading. A flat thing has height 0. */
    public Instance sized(double length, double width, double height) {
        return new Instance(id, model, new Pose(x(), y(), z(), size(length), size(width), size(height), heading()));
    }

    /** Returns a copy turned about its middle: 0 degrees faces along x, and 90 along y. */
    public Instance facing(double degrees) {
        return new Instance(id, model, new Pose(x(), y(), z(), length(), width(), height(), finite(degrees)));
    }

    /** Returns the id, which a {@link Tool} can put in its command. */
    public long id() {
        return id;
    }

    /** Returns its look. */
    public Model model() {
        return model;
    }

    /** Returns the x of its middle. */
    public double x() {
        return pose.x();
    }

    /** Returns the y of its middle. */
    public double y() {
        return pose.y();
    }

    /** Returns the height of its base above the ground. */
    public double z() {
        return pose.z();
    }

    /** Returns its size along its heading. */
    public double length() {
        return pose.length();
    }

    /** Returns its size across its heading. */
    public double width() {
        return pose.width();
    }

    /** Returns its size upwards. */
    public double height() {
        return pose.height();
    }

    /** Returns the way it faces, in degrees. */
    public double heading() {
        return pose.heading();
    }

    /** Returns the smallest region that lies under all of it, by which {@link Scene.Contents} can pick things. */
    public Region footprint() {
        double cos = Math.abs(StrictMath.cos(Math.toRadians(heading())));
        double sin = Math.abs(StrictMath.sin(Math.toRadians(heading())));
        double across = length() * cos + width() * sin;
        double down = length() * sin + width() * cos;
        return Region.of(x() - across / 2, y() - down / 2, across, down);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Instance that && id == that.id && model.equals(that.model) && pose.equals(that.pose);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, model, pose);
    }

    @Override
    public String toString() {
        return model.name() + " " + id + " " + pose;
    }
}
