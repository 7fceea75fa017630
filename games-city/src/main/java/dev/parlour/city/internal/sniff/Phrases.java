package dev.parlour.city.internal.sniff;

import static java.util.stream.Collectors.joining;

import dev.parlour.city.internal.level.Square;
import java.util.List;

/** Formats the plurals, lists and sentences of hints and results. */
public final class Phrases {
    private Phrases() {}

    /** Returns a number with a regular noun, such as {@code 1 hint} or {@code 2 hints}. */
    public static String count(int number, String noun) {
        return count(number, noun, noun + "s");
    }

    static String count(int number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    static String list(List<?> things) {
        String others = things.subList(0, things.size() - 1).stream()
                .map(Object::toString)
                .collect(joining(", "));
        return (others.isEmpty() ? "" : others + " and ") + things.get(things.size() - 1);
    }

    /** Returns what some boxes are, such as {@code (1, 2) holds cheese}. */
    static String verdict(List<Square> boxes, boolean areTraps) {
        boolean isOne = boxes.size() == 1;
        return list(boxes)
                + (areTraps ? (isOne ? " is a trap" : " are traps") : isOne ? " holds cheese" : " hold cheese");
    }

    static String sentence(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
    }
}
