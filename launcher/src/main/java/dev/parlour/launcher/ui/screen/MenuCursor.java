package dev.parlour.launcher.ui.screen;

/** The selected row of a list and its scroll position. The list scrolls only as far as needed to show that row. */
final class MenuCursor {
    private int at;
    private int first;
    private int rows = 1;
    private int count;

    /** Fits it to a list of this length, in a view of this many rows. */
    void fit(int count, int rows) {
        this.count = count;
        this.rows = Math.max(1, rows);
        at = Math.max(0, Math.min(at, count - 1));
        first = Math.max(0, Math.min(Math.max(Math.min(first, at), at - this.rows + 1), count - this.rows));
    }

    int at() {
        return at;
    }

    int first() {
        return first;
    }

    /** Returns the index after the last one in view. */
    int end() {
        return Math.min(count, first + rows);
    }

    void moveTo(int index) {
        at = index;
    }

    /** Selects the item on a visible row, and returns whether that row has one. */
    boolean pick(int row) {
        boolean isThere = row >= 0 && first + row < end();
        at = isThere ? first + row : at;
        return isThere;
    }

    /** Applies a key, and returns whether it is one that moves. */
    boolean press(InputEvent.Key key) {
        switch (key.name()) {
            case "up" -> at--;
            case "down" -> at++;
            case "pageup" -> at -= rows;
            case "pagedown" -> at += rows;
            case "home" -> at = 0;
            case "end" -> at = count - 1;
            default -> {
                return false;
            }
        }
        return true;
    }
}
