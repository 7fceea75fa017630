package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a state displays, as a list of panels. The first board, cards panel, scene or map gets the most space.
 *
 * <p>A view is used only until the next command, so its panels may read the state lazily while they are drawn.
 */
public final class View {
    private final List<Panel> panels;
    private final Supplier<String> text;
    private final @Nullable String clockCommand;
    private final Duration clockPeriod;

    private View(List<Panel> panels, Supplier<String> text, @Nullable String clockCommand, Duration clockPeriod) {
        this.panels = panels;
        this.text = text;
        this.clockCommand = clockCommand;
        this.clockPeriod = clockPeriod;
    }

    /** Returns a view of the given panels. */
    public static View of(Panel... panels) {
        return of(List.of(panels));
    }

    /** Returns a view of a list of panels. */
    public static View of(List<? extends Panel> panels) {
        List<Panel> all = List.copyOf(panels);
        return new View(all, () -> all.stream().map(Panel::titledText).collect(joining()), null, Duration.ZERO);
    }

    /** Returns a copy with custom plain text, which is computed only when it is needed. */
    public View withText(Supplier<String> text) {
        return new View(panels, requireNonNull(text, "text"), clockCommand, clockPeriod);
    }

    /**
     * Returns a copy with a clock, which sends the given command once per period while the player lets it run.
     * Consecutive clock commands form one undo step.
     *
     * @throws IllegalArgumentException if the period is under a millisecond
     */
    public View withClock(String command, Duration period) {
        if (period.toMillis() < 1) {
            throw new IllegalArgumentException("A clock's period is at least a millisecond, not " + period);
        }
        return new View(panels, text, requireNonNull(command, "command"), period);
    }

    /** Returns the panels. */
    public List<Panel> panels() {
        return panels;
    }

    /**
     * Returns the view as plain text: the {@linkplain #withText custom text} if there is any, and otherwise each
     * panel's title and text.
     */
    public String text() {
        return text.get();
    }

    /** Returns the command that the clock sends, if there is a clock. */
    public Optional<String> clockCommand() {
        return Optional.ofNullable(clockCommand);
    }

    /** Returns the time between clock commands at normal speed, or zero if there is no clock. */
    public Duration clockPeriod() {
        return clockPeriod;
    }
}
