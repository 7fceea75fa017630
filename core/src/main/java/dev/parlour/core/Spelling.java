package dev.parlour.core;

import java.util.Locale;
import java.util.Optional;

/**
 * Suggests corrections for mistyped words.
 *
 * <p>A later release may give different suggestions. Use them in messages or in {@link Game#rewrite}, but never to
 * decide what a command does, because a save could then replay differently.
 */
public final class Spelling {
    private Spelling() {}

    /**
     * Returns the known word that is closest to the typed one, ignoring letter case, or empty if none is close. A word
     * is close if it starts with the typed text, or is one edit away (two if six or more letters were typed). If
     * several are equally close, the first is returned.
     */
    public static Optional<String> nearest(String typed, Iterable<String> known) {
        String word = typed.toLowerCase(Locale.ROOT);
        int allowed = word.length() >= 6 ? 2 : 1;
        Optional<String> nearest = Optional.empty();
        int fewest = allowed + 1;
        for (String candidate : known) {
            String other = candidate.toLowerCase(Locale.ROOT);
            int edits = Math.abs(other.length() - word.length()) > allowed ? allowed + 1 : edits(word, other);
            if (edits > 1 && word.length() >= 2 && other.startsWith(word)) {
                edits = 1;
            }
            // Any letter is one edit from any other, which says nothing about what was meant.
            if (edits < fewest && edits < Math.max(word.length(), other.length())) {
                nearest = Optional.of(candidate);
                fewest = edits;
            }
        }
        return nearest;
    }

    /** Returns the edit distance: the number of letters inserted, deleted, replaced or swapped with a neighbour. */
    private static int edits(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int changed = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(changed, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
