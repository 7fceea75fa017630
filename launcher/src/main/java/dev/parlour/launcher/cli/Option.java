package dev.parlour.launcher.cli;

import java.util.Locale;

/** The options, in the order of the help. */
enum Option {
    SEED("N", "the same seed gives the same game"),
    HOME("DIR", "the folder for plugins, worlds, saves and logs"),
    PLUGINS("PATH", "add a folder of jars, a jar, or a folder of classes"),
    NO_PLUGINS("", "load no jar from the plugins folders"),
    PORT("N", "serve the page on this port, not any free one"),
    NO_OPEN("", "serve the page without opening a browser"),
    PLAIN("", "only append lines, as for a screen reader"),
    JSON("", "play in JSON lines, for a program"),
    VERBOSE("", "log more"),
    HELP("", "print this help"),
    VERSION("", "print the version");

    final String value;
    final String summary;

    /** {@code value} is what the help calls the option's value; empty if it takes none. */
    Option(String value, String summary) {
        this.value = value;
        this.summary = summary;
    }

    String word() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String synopsis() {
        return (word() + " " + value).strip();
    }
}
