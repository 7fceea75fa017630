package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One command, parsed by the grammar {@code VERB {[PREPOSITION | and] NOUN} [PARTICLE]}.
 *
 * @param word the verb in lower case, with its particle wherever that stood: "turn on" for "turn the lamp on"
 * @param rest what follows the verb, as typed
 */
record Sentence(String line, String word, String rest, List<Phrase> phrases) {
    private static final Pattern TOKEN = Pattern.compile(",|[^ ,]+");
    private static final String ADVERBS = "(?i)closely|carefully|gently|firmly|quickly|slowly|quietly";
    private static final Set<String> CONJUNCTIONS = Set.of(",", "and");
    private static final Set<String> PREPOSITIONS = Set.of(("to toward towards at in into inside out under underneath"
                    + " beneath below behind through over across along around up down on onto upon off from with using"
                    + " for about against beside near past back away except but aboard")
            .split(" ", -1));

    /** Parses a line by the longest built-in verb that fits, or else by its first word. */
    static Sentence parse(AdventurePlay play, String line) {
        List<String> words = wordsOf(line);
        String first = words.get(0);
        String split = first + " " + words.get(words.size() - 1);
        if (words.size() > 1 && Verb.of(first + " " + words.get(1)) != Verb.OTHER) {
            return parse(play, line, first + " " + words.get(1), 2);
        }
        boolean isSplit = words.size() > 2
                && PREPOSITIONS.contains(words.get(words.size() - 1))
                && Verb.of(split) != Verb.OTHER
                && !Verb.of(split).isMovement();
        return parse(play, line, isSplit ? split : first, 1);
    }

    /** Parses a line by one of the world's verbs, if it starts with that. A particle may come later. */
    static Optional<Sentence> parseAs(AdventurePlay play, String line, String verb) {
        List<String> words = wordsOf(line);
        List<String> wanted = wordsOf(verb);
        if (Collections.indexOfSubList(words, wanted) == 0) {
            return Optional.of(parse(play, line, verb, wanted.size()));
        }
        boolean isSplit = wanted.size() == 2
                && wanted.get(0).equals(words.get(0))
                && PREPOSITIONS.contains(wanted.get(1))
                && words.contains(wanted.get(1));
        return isSplit ? Optional.of(parse(play, line, verb, 1)) : Optional.empty();
    }

    private static List<String> wordsOf(String line) {
        return List.of(line.toLowerCase(Locale.ROOT).split(" ", -1));
    }

    private static Sentence parse(AdventurePlay play, String line, String verb, int verbLength) {
        String[] parts = line.split(" ", verbLength + 1);
        String rest = parts.length > verbLength ? parts[verbLength] : "";
        NounResolver nouns = new NounResolver(play);
        List<MatchResult> tokens = TOKEN.matcher(line)
                .region(line.length() - rest.length(), line.length())
                .results()
                .filter(token -> !token.group().matches(ADVERBS)
                        || !nouns.thingsCalled(token.group()).isEmpty())
                .toList();
        PhraseReader reader = new PhraseReader(nouns, line, tokens, Verb.of(verb) == Verb.GIVE);
        return new Sentence(line, verb, rest, reader.read());
    }

    Verb verb() {
        return Verb.of(word);
    }

    List<Phrase> direct() {
        return phrases.stream().filter(Phrase::isDirect).toList();
    }

    /** Returns the things that are named unambiguously. */
    List<Thing> things() {
        return phrases.stream()
                .filter(phrase -> phrase.isThing() && !phrase.isAmbiguous())
                .map(Phrase::thing)
                .distinct()
                .toList();
    }

    /** Returns the line with one phrase in brackets, for an answer or a correction to replace. */
    String marking(Phrase phrase) {
        return line.substring(0, phrase.start()) + "[" + phrase.text() + "]"
                + line.substring(phrase.start() + phrase.text().length());
    }

    private record PhraseReader(NounResolver nouns, String line, List<MatchResult> tokens, boolean takesTwo) {
        /** No name is longer, and the limit keeps a very long line quick. */
        private static final int LONGEST_NAME = 16;

        List<Phrase> read() {
            List<Phrase> phrases = new ArrayList<>();
            String preposition = "";
            boolean isDirect = true;
            int at = 0;
            while (at < tokens.size()) {
                at += preposition.isEmpty() ? 0 : restOfPreposition(at);
                int end = endOfPhrase(at);
                if (end > at) {
                    String text = text(at, end);
                    if (!text.matches("(?i)the|an?") || nouns.isName(text)) {
                        phrases.add(new Phrase(
                                preposition, text, tokens.get(at).start(), isDirect, nouns.thingsCalled(text)));
                    }
                    isDirect &= end < tokens.size() && CONJUNCTIONS.contains(word(end));
                } else if (PREPOSITIONS.contains(word(at))) {
                    preposition = word(at);
                }
                at = Math.max(end, at + 1);
            }
            return List.copyOf(phrases);
        }

        /** Counts the words here that finish "out of", "on top of" or "in front of". */
        private int restOfPreposition(int at) {
            int of = word(at).matches("top|front") ? at + 1 : at;
            return of + 1 < tokens.size() && word(of).equals("of") ? of + 1 - at : 0;
        }

        /** A whole name wins even if it holds a preposition. Otherwise a phrase runs up to the next one. */
        private int endOfPhrase(int start) {
            int next = start;
            while (next < tokens.size() && !isSeparator(next)) {
                next++;
            }
            for (int end = Math.min(tokens.size(), start + LONGEST_NAME); end > next; end--) {
                if ((end == tokens.size() || isSeparator(end))
                        && nouns.isName(text(start, end))
                        && !word(start).equals(",")
                        && !word(end - 1).equals(",")) {
                    return end;
                }
            }
            if (next == start || next - start > LONGEST_NAME || names(start, next)) {
                return next;
            }
            // "Push man north" and "give man ticket" have no word between their nouns.
            for (int middle = next - 1; middle > start; middle--) {
                boolean isSecond = Direction.parse(text(middle, next)).isPresent()
                        || Phrase.isManner(text(middle, next))
                        || (takesTwo && names(middle, next));
                if (isSecond && names(start, middle)) {
                    return middle;
                }
            }
            return next;
        }

        private boolean names(int start, int end) {
            return !nouns.thingsCalled(text(start, end)).isEmpty();
        }

        private boolean isSeparator(int at) {
            return PREPOSITIONS.contains(word(at)) || CONJUNCTIONS.contains(word(at));
        }

        private String word(int at) {
            return tokens.get(at).group().toLowerCase(Locale.ROOT);
        }

        private String text(int start, int end) {
            return line.substring(tokens.get(start).start(), tokens.get(end - 1).end());
        }
    }
}
