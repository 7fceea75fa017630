package dev.parlour.core.view;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A panel that shows text, which the host wraps to fit. */
public final class Text extends Panel {
    private final String prose;
    private final List<Action> actions;

    private Text(String title, String prose, List<Action> actions) {
        super(title);
        this.prose = Objects.requireNonNull(prose, "prose");
        this.actions = List.copyOf(actions);
    }

    /** Returns an untitled panel with the given text. Line breaks are preserved. */
    public static Text of(String prose) {
        return new Text("", prose, List.of());
    }

    /** Returns a panel with the given title and text. */
    public static Text of(String title, String prose) {
        return new Text(title, prose, List.of());
    }

    /**
     * Returns a copy in which the text is followed by a clickable paragraph for each action.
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
     * Returns the clickable paragraphs.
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
