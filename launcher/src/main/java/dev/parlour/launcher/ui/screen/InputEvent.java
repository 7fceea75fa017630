package dev.parlour.launcher.ui.screen;

/** A keyboard, mouse or system event. */
sealed interface InputEvent {
    /** Returns whether this is Ctrl-C or the end of the input, either of which exits from any page of the menu. */
    default boolean isExit() {
        return this == Signal.HANG_UP || equals(new Key("ctrl-c"));
    }

    /** A character, or a name such as {@code enter}, {@code shift-up} or {@code ctrl-p}. */
    record Key(String name) implements InputEvent {
        boolean isCharacter() {
            return name.codePointCount(0, name.length()) == 1;
        }
    }

    /** Pasted text, as one printable line. */
    record Paste(String text) implements InputEvent {}

    /**
     * A press of the first mouse button, or of the second.
     *
     * @param isRepeat whether it is the second half of a double click
     */
    record Click(int x, int y, boolean second, boolean isRepeat) implements InputEvent {
        Click(int x, int y, boolean second) {
            this(x, y, second, false);
        }
    }

    /** A move of the mouse after a {@link Click} of the first button, or that button's release, which ends the drag. */
    record Drag(int x, int y, boolean isRelease) implements InputEvent {}

    /** A move of the mouse with no button down. */
    record Hover(int x, int y) implements InputEvent {}

    /** A turn of the mouse wheel, in lines downward. */
    record Wheel(int lines) implements InputEvent {}

    /** An event without data. */
    enum Signal implements InputEvent {
        /** Time has passed, the size has changed or some work is done. */
        WAKE,
        /** No more input will come. */
        HANG_UP
    }
}
