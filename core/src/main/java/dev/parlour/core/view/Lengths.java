package dev.parlour.core.view;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Lengths: those that a front end can draw, and how a player would type them. */
final class Lengths {
    private Lengths() {}

    static double finite(double number) {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("A scene's numbers must be finite, not " + number);
        }
        return number;
    }

    static double size(double length) {
        if (finite(length) < 0) {
            throw new IllegalArgumentException("A size cannot be negative: " + length);
        }
        return length;
    }

    static String text(double length) {
        return BigDecimal.valueOf(length)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
