package dev.parlour.launcher.ui;

/** The front end that the command line asks for. */
public enum Mode {
    /** The full screen if the terminal supports it, and otherwise plain lines. */
    BEST,
    PLAIN,
    JSON
}
