package dev.parlour.adventure.internal.world;

import dev.parlour.core.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Matches typed nouns against the names and ids of things and locations. */
public final class Nouns {
    /** Separates words. It includes the "'s" of "Ada's hat", which would otherwise match "look s". */
    private static final Pattern GAP = Pattern.compile("(?:['\u2019]s\\b|[^\\p{L}\\p{N}\\p{M}])++");

    private static final Pattern PREPOSITION =
            Pattern.compile("(?i)^((back )?to|towards?|at|in|into|inside|out of|under|underneath|beneath|behind|through"
                    + "|over|across|along|up|down|on|onto|off|from|with)( |$)");
    private static final Set<String> FILLERS = Set.of("the", "a", "an", "some", "my", "this", "that", "one");

    /** The prefix that selects a thing or an action by its exact id. Menus and answers use it. */
    public static final String ID_PREFIX = "#";

    private Nouns() {}

    /** Returns the words after a verb, less any preposition. */
    public static String withoutPreposition(String typed) {
        return PREPOSITION.matcher(typed).replaceFirst("");
    }

    /** Returns whether a noun stands for the thing last spoken of. */
    public static boolean isPronoun(String noun) {
        return noun.matches("(?i)it|them|him|her");
    }

    /** Returns the significant words in lower case. If all are articles they are kept, because a name may be "A". */
    public static List<String> words(String text) {
        List<String> all = new ArrayList<>();
        List<String> significant = new ArrayList<>();
        for (String word : GAP.split(text.toLowerCase(Locale.ROOT), -1)) {
            if (!word.isEmpty()) {
                all.add(word);
                if (!FILLERS.contains(word)) {
                    significant.add(word);
                }
            }
        }
        return significant.isEmpty() ? all : significant;
    }

    /**
     * Returns the match by id if there is one, else the matches by whole name, else those that contain all the words.
     */
    public static <T extends Named> List<T> matching(String typed, List<T> known) {
        List<T> byId =
                known.stream().filter(one -> typed.equals(ID_PREFIX + one.id())).toList();
        if (!byId.isEmpty()) {
            return byId;
        }
        List<String> words = words(typed);
        List<T> whole =
                known.stream().filter(one -> words(one.name()).equals(words)).toList();
        return whole.isEmpty()
                ? known.stream()
                        .filter(one -> containsAll(one.name() + " " + one.id(), words))
                        .toList()
                : whole;
    }

    /** Returns whether a text contains all the typed words, ignoring plurals. */
    public static boolean occursIn(String typed, String text) {
        return containsAll(text, words(typed));
    }

    private static boolean containsAll(String text, List<String> wanted) {
        List<String> there = words(text);
        return !wanted.isEmpty()
                && wanted.stream()
                        .allMatch(word -> there.stream()
                                .anyMatch(
                                        other -> word.equals(other) || isPlural(word, other) || isPlural(other, word)));
    }

    private static boolean isPlural(String many, String one) {
        return one.length() > 2 && (many.equals(one + "s") || many.equals(one + "es"));
    }

    /**
     * Returns a noun that matches only this one, after any verb and in a list of commands: its name, or else its id.
     */
    public static String unambiguousName(Named one, List<? extends Named> known) {
        String name = one.name();
        boolean isPlain = !name.isBlank()
                && !name.contains(",")
                && !isPronoun(name)
                && !name.matches("(?i)all|everything")
                && withoutPreposition(name).equals(name);
        return isPlain && matching(name, known).equals(List.of(one)) ? name : ID_PREFIX + one.id();
    }

    /** Returns a match for the noun after its spelling is corrected. */
    public static <T extends Named> Optional<T> nearest(String typed, List<T> known) {
        List<String> vocabulary =
                known.stream().flatMap(one -> words(one.name()).stream()).toList();
        List<String> corrected = words(typed).stream()
                .map(word -> Spelling.nearest(word, vocabulary).orElse(word))
                .toList();
        return matching(String.join(" ", corrected), known).stream().findFirst();
    }
}
