package dev.parlour.adventure.internal.trizbort;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes ids from names, which need not differ: {@code cave}, {@code cave-2}. */
final class IdGenerator {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]{0,15}");
    private static final int MAX_WORDS = 5;

    private final String fallback;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** The fallback stands in for a name without letters or digits. */
    IdGenerator(String fallback) {
        this.fallback = fallback;
    }

    String next(String name) {
        String words = WORD.matcher(name.toLowerCase(Locale.ROOT).replaceAll("['\u2019]", ""))
                .results()
                .limit(MAX_WORDS)
                .map(word -> word.group())
                .collect(joining("-"));
        String stem = words.isEmpty() ? fallback : words;
        String id = stem;
        while (!taken.add(id)) {
            id = stem + "-" + (repeats.merge(stem, 1, Integer::sum) + 1);
        }
        return id;
    }
}
