package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Series;
import dev.parlour.core.view.Tone;
import java.util.List;
import java.util.LongSummaryStatistics;

/** Draws each series of a chart as a strip of bars under its own name, all on one scale that includes zero. */
final class ChartRows {
    private static final int BAR_ROWS = 3;
    private static final int EIGHTHS = 8;

    private final Chart chart;
    private final long lowest;
    private final long highest;

    private ChartRows(Chart chart) {
        this.chart = chart;
        LongSummaryStatistics all = chart.series().stream()
                .flatMap(series -> series.values().stream())
                .mapToLong(Long::longValue)
                .summaryStatistics();
        this.lowest = Math.min(0, all.getMin());
        this.highest = Math.max(0, all.getMax());
    }

    static SidePanel of(Chart chart, boolean roomy) {
        ChartRows rows = new ChartRows(chart);
        int count = chart.series().size();
        return roomy
                ? new SidePanel(chart.title(), count * (1 + BAR_ROWS) + 1, rows::drawTall)
                : new SidePanel(chart.title(), count, rows::drawFlat);
    }

    private void drawTall(Canvas canvas) {
        String top = Long.toString(highest);
        String bottom = Long.toString(lowest);
        int margin = Math.max(top.length(), bottom.length());
        int y = 0;
        for (Series series : chart.series()) {
            drawName(series, canvas, y, canvas.width() - latest(series).length() - 1);
            canvas.put(margin - top.length(), y + 1, top, Tone.DIM);
            canvas.put(margin - bottom.length(), y + BAR_ROWS, bottom, Tone.DIM);
            drawBars(series, canvas.region(margin + 1, y + 1, canvas.width() - margin - 1, BAR_ROWS));
            y += 1 + BAR_ROWS;
        }
        String span = canvas.fit(chart.span(), canvas.width());
        canvas.put(canvas.width() - TextWidth.width(span), y, span, Tone.DIM);
    }

    private void drawFlat(Canvas canvas) {
        int names = 0;
        int values = 0;
        for (Series series : chart.series()) {
            names = Math.max(names, Math.min(Canvas.width(series.name()), canvas.width() / 3));
            values = Math.max(values, latest(series).length());
        }
        for (int y = 0; y < chart.series().size(); y++) {
            Series series = chart.series().get(y);
            drawName(series, canvas, y, names);
            drawBars(series, canvas.region(names + 1, y, canvas.width() - names - values - 2, 1));
        }
    }

    private static void drawName(Series series, Canvas canvas, int y, int room) {
        canvas.put(0, y, canvas.fit(series.name(), room), Tone.DIM);
        canvas.put(canvas.width() - latest(series).length(), y, latest(series), series.tone());
    }

    private static String latest(Series series) {
        List<Long> values = series.values();
        return values.isEmpty() ? "none yet" : Long.toString(values.get(values.size() - 1));
    }

    private void drawBars(Series series, Canvas canvas) {
        List<Long> values = series.values();
        String bars = canvas.theme().either(" ▁▂▃▄▅▆▇█", " __..--=#");
        double range = Math.max(1, (double) highest - (double) lowest);
        for (int x = 0; x < canvas.width() && !values.isEmpty(); x++) {
            // A column shows the last value of its stretch of time, so the last column is the latest.
            long value = values.get((int) (((x + 1L) * values.size() - 1) / canvas.width()));
            double share = ((double) value - (double) lowest) / range;
            long level = 1 + Math.round(share * (EIGHTHS * canvas.height() - 1));
            for (int up = 0; up < canvas.height(); up++) {
                int part = (int) ScrollAxis.clamp(level - (long) EIGHTHS * up, 0, EIGHTHS);
                canvas.put(x, canvas.height() - 1 - up, bars.substring(part, part + 1), series.tone());
            }
        }
    }
}
