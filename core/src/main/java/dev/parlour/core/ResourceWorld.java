package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.io.IOException;

/**
 * A base class for a world whose text is a resource in the jar, and is the same for every seed.
 *
 * <pre>{@code
 * public final class Cellar extends ResourceWorld {
 *     public Cellar() {
 *         super(WorldInfo.of("maze", "cellar", "The Cellar", "Damp and dark."), "cellar.txt");
 *     }
 * }
 * }</pre>
 *
 * @since API 2
 */
public abstract class ResourceWorld implements World {
    private final WorldInfo info;
    private final String resource;

    /**
     * Creates a world that reads its resource each time it is started.
     *
     * @param resource a name relative to the subclass's package, or to the jar's root if it starts with {@code /}
     */
    protected ResourceWorld(WorldInfo info, String resource) {
        this.info = requireNonNull(info, "info");
        this.resource = requireNonNull(resource, "resource");
    }

    @Override
    public final WorldInfo info() {
        return info;
    }

    @Override
    public final String text(long seed) throws IOException {
        return TextFiles.resource(getClass(), resource);
    }
}
