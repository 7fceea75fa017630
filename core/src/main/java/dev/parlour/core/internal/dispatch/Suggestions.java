package dev.parlour.core.internal.dispatch;

import dev.parlour.core.Spelling;

/** How every menu, the launcher's or a game's, answers what it does not understand. */
public final class Suggestions {
    private static final int LONGEST_QUOTE = 60;

    private Suggestions() {}

    /** Returns the typed text in quotes, cut short if it is long. */
    public static String quote(String typed) {
        return "\"" + (typed.length() > LONGEST_QUOTE ? typed.substring(0, LONGEST_QUOTE) + "..." : typed) + "\"";
    }

    /** Returns {@code " Did you mean ...?"}, or nothing if no known word is close. */
    public static String suggestion(String typed, Iterable<String> known) {
        return Spelling.nearest(typed, known)
                .map(word -> " Did you mean " + quote(word) + "?")
                .orElse("");
    }

    /** Returns whether the text is meant as a menu number, in range or not. */
    public static boolean isNumber(String typed) {
        return typed.matches("[-+]?[0-9]+[.)]?");
    }

    /** Returns the index that a menu number picks among so many entries, or -1. */
    public static int index(String typed, int entries) {
        int number = typed.matches("\\+?[0-9]{1,9}[.)]?") ? Integer.parseInt(typed.replaceFirst("[.)]", "")) : 0;
        return number <= entries ? number - 1 : -1;
    }

    /** Says that a number is not on a menu of so many entries. */
    public static String notOnMenu(String typed, int entries) {
        return quote(typed) + " is not on the menu."
                + switch (entries) {
                    case 0 -> "";
                    case 1 -> " The only number is 1.";
                    default -> " Choose a number from 1 to " + entries + ".";
                };
    }
}
