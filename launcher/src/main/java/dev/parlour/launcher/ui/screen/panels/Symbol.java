package dev.parlour.launcher.ui.screen.panels;

/** The characters that panels are drawn with. Each is one column wide and has an ASCII fallback. */
public enum Symbol {
    ACROSS("─", "-"),
    UPRIGHT("│", "|"),
    RISING("╱", "/"),
    FALLING("╲", "\\"),
    CROSSED("╳", "X"),
    TOP_LEFT("╭", "+"),
    TOP_RIGHT("╮", "+"),
    BOTTOM_LEFT("╰", "+"),
    BOTTOM_RIGHT("╯", "+"),
    LEFT_TEE("├", "+"),
    RIGHT_TEE("┤", "+"),
    UP("↑", "^"),
    DOWN("↓", "v"),
    LEFT("←", "<"),
    RIGHT("→", ">"),
    ELLIPSIS("…", "~"),
    FULL("█", "#"),
    EMPTY("░", "."),
    PREVIEW("▒", "%");

    private final String fine;
    private final String ascii;

    Symbol(String fine, String ascii) {
        this.fine = fine;
        this.ascii = ascii;
    }

    String text(boolean unicode) {
        return unicode ? fine : ascii;
    }
}
