package games.sokoban;

import dev.parlour.core.Choice;
import java.util.Locale;

/** A step, named as its arrow key is. */
enum Way {
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1);

    final int down;
    final int right;

    Way(int down, int right) {
        this.down = down;
        this.right = right;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    Choice choice() {
        return Choice.of("Go " + word(), "go " + word());
    }
}
