package dev.parlour.core.view;

import java.util.Objects;

/** A panel of prose, which front ends wrap to fit. */
public final class Text extends Panel {
    private final String prose;

    private Text(String title, String prose) {
        super(title);
        this.prose = Objects.requireNonNull(prose, "prose");
    }

    /** Returns prose without a heading. Its line breaks are kept. */
    public static Text of(String prose) {
        return new Text("", prose);
    }

    /** Returns prose under a heading. */
    public static Text of(String title, String prose) {
        return new Text(title, prose);
    }

    @Override
    public String text() {
        return prose.isEmpty() || prose.endsWith("\n") ? prose : prose + "\n";
    }
}
