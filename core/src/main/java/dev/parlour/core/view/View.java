package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a game stands: a list of panels, of which the first board, cards, scene or map gets the most room. A view holds until
 * the next command, so its panels may read the state as they are drawn.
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

    /** Returns a view of these panels. */
    public static View of(Panel... panels) {
        return of(List.of(panels));
    }

    /** Returns a view of these panels. */
    public static View of(List<? extends Panel> panels) {
        List<Panel> all = List.copyOf(panels);
        return new View(all, () -> all.stream().map(Panel::titledText).collect(joining()), null, Duration.ZERO);
    }

    /** Returns a copy with a plain form of its own, worked out only when it is asked for. */
    public View withText(Supplier<String> text) {
        return new View(panels, requireNonNull(text, "text"), clockCommand, clockPeriod);
    }

    /**
     * Returns a copy whose front end may send this command once every period. A run of them is one undo step.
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

    /** Returns the plain form: the view's own, or else each panel's under its title. */
    public String text() {
        return text.get();
    }

    /** Returns the command that passes time, if there is one. */
    public Optional<String> clockCommand() {
        return Optional.ofNullable(clockCommand);
    }

    /** Returns the time between two clock commands at normal speed; zero without a clock. */
    public Duration clockPeriod() {
        return clockPeriod;
    }
}
