package dev.parlour.core.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;

/** A panel that shows a line chart of one or more {@link Series} over time, all on the same scale. */
public final class Chart extends Panel {
    private final String span;
    private final List<Series> series;

    private Chart(String title, String span, List<Series> series) {
        super(title);
        this.span = Objects.requireNonNull(span, "span");
        this.series = series;
    }

    /**
     * Returns a chart of the given series.
     *
     * @param span a description of the period that it covers, such as {@code "days 1 to 30"}
     */
    public static Chart of(String title, String span, Series... series) {
        return new Chart(title, span, List.of(series));
    }

    /** Returns the description of the period that the chart covers. */
    public String span() {
        return span;
    }

    /** Returns the series. */
    public List<Series> series() {
        return series;
    }

    /** Returns a line for each series, with its first, last, lowest and highest values. */
    @Override
    public String text() {
        return series.stream()
                .map(one -> one.name() + ", " + span + ": " + one.summary() + "\n")
                .collect(joining());
    }
}
