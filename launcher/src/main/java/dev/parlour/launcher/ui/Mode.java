package dev.parlour.launcher.ui;

/** The front end that the command line asks for. */
public enum Mode {
    /** The best that the terminal can do. */
    BEST,
    PLAIN,
    JSON
}
