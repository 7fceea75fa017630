package dev.parlour.core.view;

/** Validates colours, which are given as {@code 0xRRGGBB}. */
final class Colors {

    private Colors() {}

    static int checked(int rgb) {
        if (rgb >>> 24 != 0) {
            throw new IllegalArgumentException("A colour is 0xRRGGBB, not 0x" + Integer.toHexString(rgb));
        }
        return rgb;
    }
}
