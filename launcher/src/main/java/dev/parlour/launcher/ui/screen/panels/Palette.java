package dev.parlour.launcher.ui.screen.panels;

import java.util.Map;
import org.jline.utils.AttributedStyle;

/** A terminal's colour depth, and the conversion of {@code 0xRRGGBB} colours to it. */
public enum Palette {
    NONE,
    SIXTEEN,
    INDEXED,
    TRUE_COLOR;

    static final int BLACK = 0x000000;
    static final int WHITE = 0xFFFFFF;

    private static final double LEAST_CONTRAST = 3;
    private static final double LEAST_MARK_CONTRAST = 1.5;
    private static final int[] CUBE = {0, 95, 135, 175, 215, 255};

    /** The terminal's red, yellow, green, cyan, blue and magenta, in the order of their hues. */
    private static final int[] HUES = {1, 3, 2, 6, 4, 5};

    /** Returns the palette that the usual environment variables announce. */
    public static Palette of(Map<String, String> environment) {
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty()) {
            return NONE;
        }
        if (environment.getOrDefault("COLORTERM", "").matches("truecolor|24bit")
                || environment.containsKey("WT_SESSION")) {
            return TRUE_COLOR;
        }
        return environment.getOrDefault("TERM", "").contains("256") ? INDEXED : SIXTEEN;
    }

    /** Returns whether colours are exact enough to tell things apart without their glyphs. */
    boolean isRich() {
        return this == INDEXED || this == TRUE_COLOR;
    }

    AttributedStyle foreground(AttributedStyle style, int rgb) {
        return this == NONE ? style : this == TRUE_COLOR ? style.foregroundRgb(rgb) : style.foreground(index(rgb));
    }

    AttributedStyle background(AttributedStyle style, int rgb) {
        return this == NONE ? style : this == TRUE_COLOR ? style.backgroundRgb(rgb) : style.background(index(rgb));
    }

    /**
     * Returns a text style on a background colour. The ink is replaced by black or white if its contrast is too low.
     */
    AttributedStyle writing(int ink, int paper) {
        int under = shown(paper);
        int plain = contrast(BLACK, under) > contrast(WHITE, under) ? BLACK : WHITE;
        int chosen = contrast(shown(ink), under) >= LEAST_CONTRAST ? ink : plain;
        return foreground(background(AttributedStyle.DEFAULT, paper), chosen);
    }

    /** Returns whether a small mark of one colour can be made out on another. */
    boolean standsOut(int mark, int paper) {
        return contrast(shown(mark), shown(paper)) >= LEAST_MARK_CONTRAST;
    }

    private int shown(int rgb) {
        return this == TRUE_COLOR ? rgb : org.jline.utils.Colors.rgbColor(index(rgb));
    }

    /** Among 256 colours the first 16 are left out, since a terminal's theme changes them. */
    private int index(int rgb) {
        int red = rgb >> 16;
        int green = (rgb >> 8) & 255;
        int blue = rgb & 255;
        int most = Math.max(red, Math.max(green, blue));
        int range = most - Math.min(red, Math.min(green, blue));
        int mean = (red + green + blue) / 3;
        if (this == INDEXED) {
            return range < 20 && mean > 4 && mean < 244
                    ? 232 + Math.min(23, (mean - 3) / 10)
                    : 16 + 36 * step(red) + 6 * step(green) + step(blue);
        }
        if (range < 56) {
            return mean < 64 ? 0 : mean < 150 ? 8 : mean < 225 ? 7 : 15;
        }
        double hue = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 3 / Math.PI;
        return HUES[Math.floorMod((int) Math.round(hue + 0.15), HUES.length)] + (most > 225 ? 8 : 0);
    }

    private static int step(int level) {
        int step = 0;
        while (step + 1 < CUBE.length && 2 * level > CUBE[step] + CUBE[step + 1]) {
            step++;
        }
        return step;
    }

    private static double contrast(int first, int second) {
        double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16) + 0.7152 * linear((rgb >> 8) & 255) + 0.0722 * linear(rgb & 255);
    }

    private static double linear(int level) {
        return Math.pow(level / 255.0, 2.2);
    }
}
