package dev.parlour.simcity.space;

import java.math.BigDecimal;

/** Lengths as whole micrometres, in which sums are exact: 0.1 m and 0.2 m make 0.3 m. */
final class Metres {
    private static final int DECIMALS = 6;
    private static final double MICROMETRES = 1e6;
    private static final long LIMIT = 1_000_000;

    private Metres() {}

    static long toMicrometres(double metres) {
        return Math.round(metres * MICROMETRES);
    }

    static double of(long micrometres) {
        return micrometres / MICROMETRES;
    }

    /** Rounds a coordinate to the micrometre, or refuses it. */
    static double coordinate(String name, double metres) {
        if (Double.isNaN(metres) || Math.abs(metres) > LIMIT) {
            throw new IllegalArgumentException(
                    "The " + name + " cannot be " + quoted(metres) + ". Give a place inside the game space.");
        }
        return of(toMicrometres(metres));
    }

    /** Rounds one side of a size to the micrometre, or refuses it. */
    static double side(String name, double metres) {
        if (toMicrometres(metres) <= 0 || metres > LIMIT) {
            throw new IllegalArgumentException("The " + name + " cannot be " + quoted(metres)
                    + ". Give a length from 0.000001 to " + LIMIT + " m.");
        }
        return of(toMicrometres(metres));
    }

    /** Writes a length, or the area or volume that several make, exactly and without an exponent. */
    static String text(double... factors) {
        BigDecimal product = BigDecimal.ONE;
        for (double metres : factors) {
            product = product.multiply(BigDecimal.valueOf(toMicrometres(metres), DECIMALS));
        }
        return product.stripTrailingZeros().toPlainString();
    }

    private static String quoted(double metres) {
        return Math.abs(metres) < 1e12 && metres == Math.rint(metres) ? text(metres) : Double.toString(metres);
    }
}
