package dev.parlour.launcher.ui.screen.panels;

import java.util.Optional;
import java.util.stream.Stream;

/** An arrow key, and the side that it points to. */
enum ArrowKey {
    UP("up", 0, -1, Symbol.UP),
    DOWN("down", 0, 1, Symbol.DOWN),
    LEFT("left", -1, 0, Symbol.LEFT),
    RIGHT("right", 1, 0, Symbol.RIGHT);

    private static final String SHIFT = "shift-";
    private static final int JUMP = 8;

    final String key;
    final int across;
    final int down;
    final Symbol symbol;

    ArrowKey(String key, int across, int down, Symbol symbol) {
        this.key = key;
        this.across = across;
        this.down = down;
        this.symbol = symbol;
    }

    /** Returns the arrow of a key's name, with or without shift. */
    static Optional<ArrowKey> of(String key) {
        return Stream.of(values())
                .filter(arrow -> key.equals(arrow.key) || key.equals(SHIFT + arrow.key))
                .findFirst();
    }

    /** Returns how many steps a key takes. */
    static int stride(String key) {
        return key.startsWith(SHIFT) ? JUMP : 1;
    }
}
