package dev.parlour.core.view;

import static dev.parlour.core.view.Lengths.finite;
import static dev.parlour.core.view.Lengths.size;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object in a {@link Scene}: a {@link Model} with a position, a size and a heading. Instances are immutable.
 *
 * <p>Methods throw {@link IllegalArgumentException} if a number is not finite or a size is negative.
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
     * Returns an object at the origin that is one metre on each side, and faces along the x axis.
     *
     * @param id an id that is unique in the scene. Keep it the same from one view to the next, so that movement is
     *     animated.
     */
    public static Instance of(long id, Model model) {
        return new Instance(id, model, new Pose(0, 0, 0, 1, 1, 1, 0));
    }

    /** Returns a copy with the <em>centre</em> of its base at the given point. */
    public Instance at(double x, double y, double z) {
        return new Instance(
                id, model, new Pose(finite(x), finite(y), finite(z), length(), width(), height(), heading()));
    }

    /** Returns a copy with the given size. The length is measured along its heading, and a flat object has height 0. */
    public Instance sized(double length, double width, double height) {
        return new Instance(id, model, new Pose(x(), y(), z(), size(length), size(width), size(height), heading()));
    }

    /** Returns a copy rotated about its centre. At 0 degrees it faces along the x axis, and at 90 along the y axis. */
    public Instance facing(double degrees) {
        return new Instance(id, model, new Pose(x(), y(), z(), length(), width(), height(), finite(degrees)));
    }

    /** Returns the id, which a {@link Tool} can put in its command. */
    public long id() {
        return id;
    }

    /** Returns the model that is drawn. */
    public Model model() {
        return model;
    }

    /** Returns the x coordinate of its centre. */
    public double x() {
        return pose.x();
    }

    /** Returns the y coordinate of its centre. */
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

    /** Returns its height. */
    public double height() {
        return pose.height();
    }

    /** Returns the direction that it faces, in degrees. */
    public double heading() {
        return pose.heading();
    }

    /** Returns its bounding rectangle on the ground, which {@link Scene.Contents} can use to filter objects. */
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
