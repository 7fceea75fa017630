package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.rules.ParserMemory.Question;
import dev.parlour.adventure.internal.rules.RouteWalker;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Named;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks about an ambiguous sentence, and inserts the answer into it. The part to replace is stored in brackets. */
record Questions(AdventurePlay play) {
    private static final String GO_TO = "go to";
    private static final String YES = "yes";
    private static final Pattern MARKED = Pattern.compile("(.*)\\[(.*)](.*)");

    /** Asks about the first phrase that fits several things, or refuses the first that fits none. */
    Optional<Reply> aboutUnclear(Sentence sentence, List<Phrase> phrases) {
        return phrases.stream()
                .filter(phrase -> !phrase.isThing())
                .findFirst()
                .map(phrase -> notFound(sentence, phrase))
                .or(() -> phrases.stream()
                        .filter(Phrase::isAmbiguous)
                        .findFirst()
                        .map(phrase -> which(new Question("do", sentence.marking(phrase)), phrase.things())));
    }

    /** Asks for the thing that a sentence lacks. */
    Reply what(String verb) {
        List<String> known = names(play.thingsInReach());
        return known.isEmpty()
                ? Reply.refused("There is nothing here to " + verb + ".")
                : ask(
                        new Question("do", verb + " []"),
                        "What do you want to " + verb + "? There is " + Narration.joinWith(known, "and") + ".");
    }

    /** Asks the player to confirm an interpretation, which {@code yes} then executes. */
    Reply confirm(String wording, String line) {
        return ask(new Question(YES, line), wording);
    }

    /** Goes to the visited places that a noun names, if all of them have one name. */
    Reply goTo(String noun) {
        if (noun.isEmpty()) {
            return ask(new Question(GO_TO, ""), "Where do you want to go? Name a place that you have seen.");
        }
        NounResolver nouns = new NounResolver(play);
        List<Location> meant = nouns.placesCalled(noun);
        if (meant.isEmpty()) {
            return Reply.refused("You have not been to \"" + noun + "\"." + suggestion(noun, nouns.places()));
        }
        return names(meant).size() > 1
                ? which(new Question(GO_TO, noun), meant)
                : RouteWalker.to(play, meant.stream().map(Location::id).toList());
    }

    Reply notFound(Sentence sentence, Phrase phrase) {
        String noun = phrase.text();
        play.memory().noteMistake(sentence.marking(phrase));
        if (Nouns.isPronoun(noun)) {
            return Reply.refused("It is not clear what \"" + noun + "\" is. Name it.");
        }
        if (phrase.isAll()) {
            return Reply.refused("Name one thing at a time.");
        }
        return Reply.refused(
                new NounResolver(play).mentions(noun)
                        ? "There is no more to learn about that here."
                        : "You see no \"" + noun.replaceFirst("(?i)^(the|an?|some) ", "") + "\" here."
                                + suggestion(noun, play.thingsInReach()));
    }

    /** Returns the line that {@code yes} stands for. */
    Optional<String> offer() {
        return play.memory().question().filter(open -> open.verb().equals(YES)).map(Question::noun);
    }

    /** Returns the last refused line with the words of {@code oops} in place of those that were not understood. */
    Optional<String> correct(String words) {
        Matcher marked = MARKED.matcher(play.memory().mistake());
        if (words.isEmpty() || !marked.matches()) {
            return Optional.empty();
        }
        // In "brass kye", only the second word is wrong.
        String kept = Stream.of(marked.group(2).split(" ", -1))
                .filter(word -> !Nouns.matching(word + " " + words, play.thingsInReach())
                        .isEmpty())
                .map(word -> word + " ")
                .collect(Collectors.joining());
        return Optional.of(marked.group(1) + kept + words + marked.group(3));
    }

    /** Returns the command that the open question was about, if these words settle it. */
    Optional<String> complete(String typed) {
        Question question = play.memory().question().orElse(null);
        if (question == null || question.verb().equals(YES)) {
            return Optional.empty();
        }
        Matcher marked = MARKED.matcher(question.noun());
        boolean isPart = marked.matches();
        String noun = isPart ? marked.group(2) : question.noun();
        NounResolver nouns = new NounResolver(play);
        boolean isAboutPlaces = question.verb().equals(GO_TO);
        List<? extends Named> known = isAboutPlaces ? nouns.places() : play.thingsInReach();
        List<? extends Named> fitting = isAboutPlaces ? nouns.placesCalled(noun) : nouns.thingsCalled(noun);
        List<? extends Named> offered = noun.isEmpty() ? known : fitting;
        List<? extends Named> meant = Nouns.matching(typed, offered);
        if (names(meant).size() != 1) {
            return Optional.empty();
        }
        String name = Nouns.unambiguousName(meant.get(0), known);
        return Optional.of(question.verb() + " " + (isPart ? marked.group(1) + name + marked.group(3) : name));
    }

    private Reply which(Question question, List<? extends Named> meant) {
        return ask(question, "Which do you mean, " + Narration.joinWith(names(meant), "or") + "?");
    }

    private Reply ask(Question question, String wording) {
        play.memory().ask(question);
        return Reply.noted(wording);
    }

    private static String suggestion(String noun, List<? extends Named> known) {
        return Nouns.nearest(noun, known)
                .map(one -> " Did you mean \"" + one.name() + "\"?")
                .orElse("");
    }

    private static List<String> names(List<? extends Named> some) {
        return some.stream().map(one -> Narration.withArticle(one)).distinct().toList();
    }
}
