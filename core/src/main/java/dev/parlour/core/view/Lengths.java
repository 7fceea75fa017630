package dev.parlour.core.view;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Lengths as a player would type them. */
final class Lengths {
    private Lengths() {}

    static String text(double length) {
        return BigDecimal.valueOf(length)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
