package dev.parlour.adventure.internal.world;

import dev.parlour.core.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Matches what a player calls something against what there is. */
public final class Nouns {
    /** It swallows the ending of "Ada's", or her hat would answer to "look s". */
    private static final Pattern GAP = Pattern.compile("(?:['\u2019]s\\b|[^\\p{L}\\p{N}\\p{M}])++");

    private static final Pattern PREPOSITION =
            Pattern.compile("(?i)^((back )?to|towards?|at|in|into|inside|out of|under|underneath|beneath|behind|through"
                    + "|over|across|along|up|down|on|onto|off|from|with)( |$)");
    private static final Set<String> FILLERS = Set.of("the", "a", "an", "some", "my", "this", "that", "one");

    /** Before an id, it means exactly that one, whatever the others are called. Menus and answers use it. */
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

    /** Returns the words that tell anything, in lower case. If all are articles, they are kept: a name may be "A". */
    public static List<String> words(String text) {
        List<String> all = GAP.splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
        List<String> telling =
                all.stream().filter(word -> !FILLERS.contains(word)).toList();
        return telling.isEmpty() ? all : telling;
    }

    /** Returns what may be meant: whatever is named exactly, else that whole name, else all of those words. */
    public static <T extends Named> List<T> matching(String typed, List<T> known) {
        List<String> words = words(typed);
        List<T> byId =
                known.stream().filter(one -> typed.equals(ID_PREFIX + one.id())).toList();
        List<T> whole =
                known.stream().filter(one -> words(one.name()).equals(words)).toList();
        List<T> partly = known.stream()
                .filter(one -> occursIn(typed, one.name() + " " + one.id()))
                .toList();
        return !byId.isEmpty() ? byId : whole.isEmpty() ? partly : whole;
    }

    /** Returns whether a text has all the typed words, give or take a plural. */
    public static boolean occursIn(String typed, String text) {
        List<String> wanted = words(typed);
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

    /** Returns a noun that means this one and no other, after any verb and in a list of commands: its name, if that will do. */
    public static String unambiguousName(Named one, List<? extends Named> known) {
        String name = one.name();
        boolean isPlain = !name.isBlank()
                && !name.contains(",")
                && !isPronoun(name)
                && !name.matches("(?i)all|everything")
                && withoutPreposition(name).equals(name);
        return isPlain && matching(name, known).equals(List.of(one)) ? name : ID_PREFIX + one.id();
    }

    /** Returns something that one slip in spelling would have matched. */
    public static <T extends Named> Optional<T> nearest(String typed, List<T> known) {
        List<String> vocabulary =
                known.stream().flatMap(one -> words(one.name()).stream()).toList();
        List<String> corrected = words(typed).stream()
                .map(word -> Spelling.nearest(word, vocabulary).orElse(word))
                .toList();
        return matching(String.join(" ", corrected), known).stream().findFirst();
    }
}
