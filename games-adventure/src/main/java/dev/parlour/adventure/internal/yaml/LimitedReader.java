package dev.parlour.adventure.internal.yaml;

import java.io.IOException;
import java.io.StringReader;

/**
 * Hands a text to the YAML parser, but only so much for each key or value. The parser has no such limit of its own,
 * and takes seconds over a value of many megabytes.
 */
final class LimitedReader extends StringReader {
    static final int LIMIT = 1_000_000;

    private int charactersRead;

    LimitedReader(String text) {
        super(text);
    }

    /** Starts counting for the next key or value. */
    void resetCount() {
        charactersRead = 0;
    }

    int charactersRead() {
        return charactersRead;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (charactersRead > LIMIT) {
            throw new IOException("One value is over the limit");
        }
        int count = super.read(buffer, offset, length);
        charactersRead += Math.max(0, count);
        return count;
    }
}
