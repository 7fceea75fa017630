package dev.parlour.core.view;

import java.util.Objects;

/**
 * One part of a {@link View}. Plugins can't define new kinds of panel, because every user interface must be able to
 * draw each kind. A later release may add kinds.
 */
public abstract class Panel {
    private final String title;

    Panel(String title) {
        this.title = Objects.requireNonNull(title, "title");
    }

    /** Returns the title, which may be empty. */
    public final String title() {
        return title;
    }

    /** Returns the content as plain text, with each line ending in {@code \n}. */
    public abstract String text();

    final String titledText() {
        return title.isEmpty() ? text() : title + "\n" + text();
    }
}
