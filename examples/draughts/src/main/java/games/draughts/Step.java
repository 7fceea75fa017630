package games.draughts;

import java.util.List;
import java.util.stream.IntStream;

/** A diagonal step or a single jump, with its command. Squares are numbered from 0 (a8) to 63 (h1). */
record Step(int from, int to, String command) {
    /** Every step from each square. They are built once, because the computer asks for moves millions of times. */
    static final List<List<Step>> FROM =
            IntStream.range(0, 64).mapToObj(Step::allFrom).toList();

    private static List<Step> allFrom(int from) {
        return IntStream.range(0, 64)
                .filter(to -> to != from && Math.abs(to / 8 - from / 8) <= 2)
                .filter(to -> Math.abs(to / 8 - from / 8) == Math.abs(to % 8 - from % 8))
                .mapToObj(to -> new Step(from, to, "move " + name(from) + " " + name(to)))
                .toList();
    }

    private static String name(int square) {
        return "abcdefgh".charAt(square % 8) + Integer.toString(8 - square / 8);
    }

    static boolean isDark(int square) {
        return (square / 8 + square % 8) % 2 == 1;
    }

    boolean isJump() {
        return Math.abs(to - from) > 9;
    }

    int jumpedSquare() {
        return (from + to) / 2;
    }
}
