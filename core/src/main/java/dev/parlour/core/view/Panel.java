package dev.parlour.core.view;

import java.util.Objects;

/** One part of a view. Every front end draws every kind, so only Parlour adds kinds, and a later release may. */
public abstract class Panel {
    private final String title;

    Panel(String title) {
        this.title = Objects.requireNonNull(title, "title");
    }

    /** Returns the heading, which may be empty. */
    public final String title() {
        return title;
    }

    /** Returns the content as plain lines, each ending in {@code \n}. */
    public abstract String text();

    final String titledText() {
        return title.isEmpty() ? text() : title + "\n" + text();
    }
}
