package dev.parlour.core.internal.dispatch;

import dev.parlour.core.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/**
 * Parses menu numbers and builds the error messages for unrecognized input, for the launcher's and the games' menus.
 */
public final class Suggestions {
    private static final int LONGEST_QUOTE = 60;
    private static final String KEYS = "qwertyuiop asdfghjkl  zxcvbnm";
    private static final int KEYS_IN_ROW = 11;
    private static final String VOWELS = "aeiouy";

    private Suggestions() {}

    /** Returns the typed text in quotes, truncated if it is long. */
    public static String quote(String typed) {
        return "\"" + (typed.length() > LONGEST_QUOTE ? typed.substring(0, LONGEST_QUOTE) + "..." : typed) + "\"";
    }

    /** Returns {@code " Did you mean ...?"}, or an empty string if no known word is close. */
    public static String suggestion(String typed, Iterable<String> known) {
        List<String> plausible = StreamSupport.stream(known.spliterator(), false)
                .filter(word -> isPlausible(typed.toLowerCase(Locale.ROOT), word.toLowerCase(Locale.ROOT)))
                .toList();
        return Spelling.nearest(typed, plausible)
                .map(word -> " Did you mean " + quote(word) + "?")
                .orElse("");
    }

    /** A single wrong letter is treated as a typo only if it swaps two vowels or is an adjacent key. */
    private static boolean isPlausible(String typed, String word) {
        if (typed.length() <= 2) {
            return word.startsWith(typed);
        }
        if (typed.length() != word.length()) {
            return true;
        }
        int[] wrong = IntStream.range(0, word.length())
                .filter(i -> typed.charAt(i) != word.charAt(i))
                .toArray();
        return wrong.length != 1 || isEasilyConfused(typed.charAt(wrong[0]), word.charAt(wrong[0]));
    }

    private static boolean isEasilyConfused(char one, char other) {
        int first = KEYS.indexOf(one);
        int second = KEYS.indexOf(other);
        return first < 0
                || second < 0
                || Set.of(1, KEYS_IN_ROW - 1, KEYS_IN_ROW).contains(Math.abs(first - second))
                || (VOWELS.indexOf(one) >= 0 && VOWELS.indexOf(other) >= 0);
    }

    /** Returns whether the text is meant as a menu number, in range or not. */
    public static boolean isNumber(String typed) {
        return typed.matches("[-+]?[0-9]+[.)]?");
    }

    /** Returns the index that a menu number selects, or -1 if the text is not a number on the menu. */
    public static int index(String typed, int entries) {
        int number = typed.matches("\\+?[0-9]{1,9}[.)]?") ? Integer.parseInt(typed.replaceFirst("[.)]", "")) : 0;
        return number <= entries ? number - 1 : -1;
    }

    /** Returns the error message for a number that is not on the menu. */
    public static String notOnMenu(String typed, int entries) {
        return quote(typed) + " is not on the menu."
                + switch (entries) {
                    case 0 -> "";
                    case 1 -> " The only number is 1.";
                    default -> " Choose a number from 1 to " + entries + ".";
                };
    }
}
