package dev.parlour.launcher.menu;

/**
 * What a menu shows of the records beside a world or a pack.
 *
 * @param won whether the world, or every level of the pack, has been won
 * @param text a best such as {@code Moves 41}, or a pack's progress such as {@code 7 of 12 won}; empty if there is none
 */
public record WorldMark(boolean won, String text) {

    /** Returns the mark as text, for a menu that can't draw a check mark. It is empty if there is nothing to show. */
    public String inWords() {
        return !won ? text : text.isEmpty() ? "won" : "won, " + text;
    }
}
