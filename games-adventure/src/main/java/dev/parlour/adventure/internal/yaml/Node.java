package dev.parlour.adventure.internal.yaml;

import java.util.List;

/**
 * A YAML node with nothing but its line. The library's own are so heavy that a world near the limits would not fit in a
 * small heap.
 */
sealed interface Node {
    int line();

    /** A text, which is plain if it was written without quotes or a block. */
    record Scalar(int line, String text, boolean isPlain) implements Node {}

    record Sequence(int line, List<Node> items) implements Node {}

    record Mapping(int line, List<Node> keysAndValues) implements Node {}
}
