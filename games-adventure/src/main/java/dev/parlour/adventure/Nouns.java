package dev.parlour.adventure;

import dev.parlour.core.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Matches what a player calls something against what there is. */
final class Nouns {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}\\p{M}]+");
    private static final Set<String> FILLERS = Set.of("the", "a", "an", "some", "my", "this", "that", "one");

    /** Before an id, it means exactly that one, whatever the others are called. Menus and answers use it. */
    static final String EXACTLY = "#";

    /** A thing or a place. */
    record Named(String id, String name) {}

    private Nouns() {}

    /** Returns the words that tell anything, in lower case. If all are articles, they are kept: a name may be "A". */
    static List<String> words(String text) {
        List<String> all = GAP.splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
        List<String> telling =
                all.stream().filter(word -> !FILLERS.contains(word)).toList();
        return telling.isEmpty() ? all : telling;
    }

    /** Returns what may be meant: whatever is named exactly, else that whole name, else all of those words. */
    static List<Named> matching(String typed, List<Named> known) {
        List<String> words = words(typed);
        List<Named> byId =
                known.stream().filter(one -> typed.equals(EXACTLY + one.id())).toList();
        List<Named> whole =
                known.stream().filter(one -> words(one.name()).equals(words)).toList();
        List<Named> partly = known.stream()
                .filter(one -> isIn(typed, one.name() + " " + one.id()))
                .toList();
        return !byId.isEmpty() ? byId : whole.isEmpty() ? partly : whole;
    }

    /** Returns whether a text has all the typed words, give or take a plural. */
    static boolean isIn(String typed, String text) {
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

    /** Returns the plainest words that mean this one and no other. */
    static String unique(Named one, List<Named> known) {
        return matching(one.name(), known).equals(List.of(one)) ? one.name() : EXACTLY + one.id();
    }

    /** Returns something that one slip in spelling would have matched. */
    static Optional<Named> nearest(String typed, List<Named> known) {
        List<String> vocabulary =
                known.stream().flatMap(one -> words(one.name()).stream()).toList();
        List<String> mended = words(typed).stream()
                .map(word -> Spelling.nearest(word, vocabulary).orElse(word))
                .toList();
        return matching(String.join(" ", mended), known).stream().findFirst();
    }
}
