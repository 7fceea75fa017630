package dev.parlour.core.view;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A panel of prose, which front ends wrap to fit. */
public final class Text extends Panel {
    private final String prose;
    private final List<Action> actions;

    private Text(String title, String prose, List<Action> actions) {
        super(title);
        this.prose = Objects.requireNonNull(prose, "prose");
        this.actions = List.copyOf(actions);
    }

    /** Returns prose without a heading. Its line breaks are kept. */
    public static Text of(String prose) {
        return new Text("", prose, List.of());
    }

    /** Returns prose under a heading. */
    public static Text of(String title, String prose) {
        return new Text(title, prose, List.of());
    }

    /**
     * Returns a copy whose prose is followed by these paragraphs, each of which can be clicked.
     *
     * @since API 2
     */
    public Text withActions(List<Action> actions) {
        return new Text(title(), prose, actions);
    }

    /**
     * Returns the text without its actions.
     *
     * @since API 2
     */
    public String prose() {
        return prose.isEmpty() || prose.endsWith("\n") ? prose : prose + "\n";
    }

    /**
     * Returns the paragraphs that can be clicked.
     *
     * @since API 2
     */
    public List<Action> actions() {
        return actions;
    }

    @Override
    public String text() {
        return prose() + actions.stream().map(action -> action.label() + "\n").collect(Collectors.joining());
    }
}
