package dev.parlour.core.view;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Validates the numbers in a scene, and formats them as a player would type them. */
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
