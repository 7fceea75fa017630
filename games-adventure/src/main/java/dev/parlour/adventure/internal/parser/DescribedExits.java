package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Nouns;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds a noun's direction in the location's description, as in "the church is north". */
record DescribedExits(AdventurePlay play) {
    private static final Pattern CLAUSE = Pattern.compile("[;:,]| and ");
    private static final Pattern SENTENCE = Pattern.compile("[.!?]");
    private static final Pattern DIAGONAL = Pattern.compile("(?i)(north|south)[- ](east|west)");
    private static final Pattern LANDMARK = Pattern.compile("(?i)\\b(beside|near|past) (the|an?) \\p{L}+");
    private static final Pattern GOES_ON = Pattern.compile(" *(goes|runs|leads|continues|carries) .*");
    private static final Pattern GOING_IN = Pattern.compile("\\b(go|get|squeeze|crawl|step|climb) (in|out)\\b");
    private static final int LONGEST_SUBJECT = 3;

    /** Returns the exits named in the same clause as a noun, or else in the same sentence. */
    List<Direction> of(String noun) {
        List<Direction> inClause = new ArrayList<>();
        List<Direction> inSentence = new ArrayList<>();
        for (String sentence : sentencesWith(noun)) {
            List<String> clauses = CLAUSE.splitAsStream(sentence)
                    .filter(text -> !text.isBlank())
                    .toList();
            for (int i = 0; i < clauses.size(); i++) {
                if (Nouns.occursIn(noun, clauses.get(i))) {
                    // A road that "comes from the south, and goes on north" lies both ways.
                    boolean goesOn = i + 1 < clauses.size()
                            && GOES_ON.matcher(clauses.get(i + 1)).matches()
                            && isSubject(noun, clauses.get(i));
                    inClause.addAll(exitsIn(clauses.get(i) + (goesOn ? " " + clauses.get(i + 1) : "")));
                }
            }
            inSentence.addAll(exitsIn(sentence));
        }
        return (inClause.isEmpty() ? inSentence : inClause).stream().distinct().toList();
    }

    /** Returns whether the description has the noun go only the other way: up, where it goes down. */
    boolean contradicts(String noun, Direction slope) {
        List<String> words = Nouns.words(String.join(" ", sentencesWith(noun)).replaceAll("\\bdrops\\b", "down"));
        return (slope == Direction.UP || slope == Direction.DOWN)
                && words.contains(slope.opposite().word())
                && !words.contains(slope.word());
    }

    private List<String> sentencesWith(String noun) {
        String prose = DIAGONAL.matcher(play.describe(play.here())).replaceAll("$1$2");
        return SENTENCE.splitAsStream(LANDMARK.matcher(prose).replaceAll(""))
                .filter(text -> Nouns.occursIn(noun, text))
                .toList();
    }

    private static boolean isSubject(String noun, String clause) {
        return Nouns.occursIn(
                noun,
                String.join(
                        " ", Nouns.words(clause).stream().limit(LONGEST_SUBJECT).toList()));
    }

    private List<Direction> exitsIn(String text) {
        List<String> words = Nouns.words(text.replaceAll("wards?\\b", ""));
        // Prose is too full of "in" and "out" for them to point anywhere without a verb.
        List<String> inOrOut =
                GOING_IN.matcher(text).results().map(found -> found.group(2)).toList();
        List<Direction> named = play.visibleExits().stream()
                .map(Exit::direction)
                .filter(way -> (way == Direction.IN || way == Direction.OUT ? inOrOut : words).contains(way.word()))
                .toList();
        // Steps that "go down north" lead north, even if there is another way down.
        List<Direction> points =
                named.stream().filter(Direction::isCompassPoint).toList();
        return points.size() == 1
                        && text.matches(
                                ".*\\b(up|down) (to the )?" + points.get(0).word() + ".*")
                ? points
                : named;
    }
}
