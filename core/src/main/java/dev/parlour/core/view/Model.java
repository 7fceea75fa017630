package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * The look of one kind of thing in a {@link Scene}: parts inside a unit box that faces along x, which each
 * {@link Instance} stretches to its own size. Make each model once and share it, since front ends draw all instances
 * of one model together.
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
     * Returns a model. Of flat parts at one height, the later lies on top.
     *
     * @param name what the legend calls it; two models may share a name, as cars of two colours would
     * @param glyph the character that stands for it on a map from above
     */
    public static Model of(String name, String glyph, Tone tone, Part... parts) {
        return new Model(name, glyph, tone, List.of(parts));
    }

    /** Returns what the legend calls it. */
    public String name() {
        return name;
    }

    /** Returns what stands for it on a map from above. */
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
