package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * The 3D shape of one kind of object in a {@link Scene}. Instances are immutable.
 *
 * <p>A model consists of {@link Part}s inside a unit box that faces along the x axis, and each {@link Instance} scales
 * it to its own size. Create each model once and reuse it, because all instances of one model are drawn in a batch.
 */
public final class Model {
    private final String name;
    private final String glyph;
    private final Tone tone;
    private final List<Part> parts;

    private Model(String name, String glyph, Tone tone, List<Part> parts) {
        this.name = requireNonNull(name, "name");
        this.glyph = requireNonNull(glyph, "glyph");
        this.tone = requireNonNull(tone, "tone");
        this.parts = parts;
    }

    /**
     * Returns a model made of the given parts. Where flat parts are at the same height, later ones are drawn on top.
     *
     * @param name the name shown in the legend. Models may share a name, such as cars in two colours.
     * @param glyph the character that represents it on a top-down map
     */
    public static Model of(String name, String glyph, Tone tone, Part... parts) {
        return new Model(name, glyph, tone, List.of(parts));
    }

    /** Returns the name shown in the legend. */
    public String name() {
        return name;
    }

    /** Returns the character that represents it on a top-down map. */
    public String glyph() {
        return glyph;
    }

    /** Returns the tone of its glyph. */
    public Tone tone() {
        return tone;
    }

    /** Returns its parts. */
    public List<Part> parts() {
        return parts;
    }
}
