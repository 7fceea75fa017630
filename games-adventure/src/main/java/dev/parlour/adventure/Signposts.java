package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Nouns;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a place's description as a player does: after "the church is north", going to the church is going north. */
final class Signposts {
    private static final Pattern CLAUSE = Pattern.compile("[.!?;:,]| and ");
    private static final Pattern SENTENCE = Pattern.compile("[.!?]");
    private static final Pattern DIAGONAL = Pattern.compile("(?i)(north|south)[- ](east|west)");

    private Signposts() {}

    /** Returns the one exit that is named in the same clause as a noun, or else in the same sentence. */
    static Optional<String> towards(Journey journey, String noun) {
        if (Nouns.isPronoun(noun)) {
            return Optional.empty();
        }
        String prose = DIAGONAL.matcher(journey.here().description()).replaceAll("$1$2");
        for (Pattern part : List.of(CLAUSE, SENTENCE)) {
            List<String> ways = part.splitAsStream(prose)
                    .filter(text -> Nouns.isIn(noun, text))
                    .flatMap(text -> Nouns.words(text).stream())
                    // Prose is too full of these two for them to point anywhere.
                    .filter(word -> !word.equals("in") && !word.equals("out"))
                    .filter(journey.exits()::contains)
                    .distinct()
                    .toList();
            if (ways.size() == 1) {
                return Optional.of(ways.get(0));
            }
        }
        return Optional.empty();
    }
}
