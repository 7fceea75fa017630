package dev.parlour.adventure.internal.yaml;

import java.io.IOException;
import java.io.StringReader;

/**
 * Hands a text to the YAML parser, but only so much for each key or value. The parser has no such limit of its own,
 * and takes seconds over a value of many megabytes.
 */
final class Rationed extends StringReader {
    static final int RATION = 1_000_000;

    private int taken;

    Rationed(String text) {
        super(text);
    }

    /** Starts the next key's or value's ration. */
    void renew() {
        taken = 0;
    }

    int taken() {
        return taken;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (taken > RATION) {
            throw new IOException("The ration is used up");
        }
        int count = super.read(buffer, offset, length);
        taken += Math.max(0, count);
        return count;
    }
}
