package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.rules.ParserMemory;
import dev.parlour.adventure.internal.rules.ParserMemory.Question;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Named;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a player can refer to just now, and which of it a noun means. Where that is unclear, it asks. */
public final class NounResolver {
    private static final String GO_TO = "go to";

    private final AdventurePlay play;
    private final ParserMemory memory;

    public NounResolver(AdventurePlay play) {
        this.play = play;
        this.memory = play.memory();
    }

    /** Returns what all the words name, or else the first of two nouns: "rope with knife" means the rope. */
    public List<Thing> thingsCalled(String noun) {
        if (Nouns.isPronoun(noun)) {
            return play.thingsInReach().stream()
                    .filter(thing -> thing.id().equals(memory.lastThing()))
                    .toList();
        }
        List<Thing> meant = Nouns.matching(noun, play.thingsInReach());
        String first = Nouns.firstNoun(noun);
        return meant.isEmpty() && !first.equals(noun) ? thingsCalled(first) : meant;
    }

    public List<Location> placesCalled(String noun) {
        return Nouns.matching(noun, places());
    }

    /** Returns whether anything that the player can have read here uses these words. */
    boolean mentions(String noun) {
        Stream<String> things = play.thingsInReach().stream()
                .map(thing -> thing.description()
                        + (play.progress().examined().contains(thing.id()) ? " " + thing.detail() : ""));
        return Stream.of(Stream.of(play.here().description()), things, play.exitRules().blockedMessages().stream())
                .flatMap(texts -> texts)
                .anyMatch(text -> Nouns.occursIn(noun, text));
    }

    /** Does something with the thing that a noun names, or asks which, or says that there is none. */
    public Reply withThing(String verb, String noun, Function<Thing, Reply> action) {
        if (noun.isEmpty()) {
            List<String> known = names(play.thingsInReach());
            if (known.isEmpty()) {
                return Reply.refused("There is nothing here to " + verb + ".");
            }
            String there = Narration.joinWith(known, "and");
            return ask(new Question(verb, ""), "What do you want to " + verb + "? There is " + there + ".");
        }
        List<Thing> meant = thingsCalled(noun);
        if (meant.isEmpty()) {
            return Reply.refused(notFoundMessage(Nouns.firstNoun(noun)));
        }
        if (names(meant).size() > 1) {
            return askWhich(verb, noun, meant);
        }
        memory.mention(meant.get(0));
        return action.apply(meant.get(0));
    }

    /** Does something with the ids of the visited places that a noun names, all of which have one name. */
    Reply withPlace(String noun, Function<List<String>, Reply> action) {
        if (noun.isEmpty()) {
            return ask(new Question(GO_TO, ""), "Where do you want to go? Name a place that you have seen.");
        }
        List<Location> meant = placesCalled(noun);
        if (meant.isEmpty()) {
            return Reply.refused("You have not been to \"" + noun + "\"." + suggestion(noun, places()));
        }
        return names(meant).size() > 1
                ? askWhich(GO_TO, noun, meant)
                : action.apply(meant.stream().map(Location::id).toList());
    }

    /** Returns the command that the open question was about, if these words settle it. */
    Optional<String> completeQuestion(String typed) {
        Question question = memory.question().orElse(null);
        if (question == null) {
            return Optional.empty();
        }
        boolean isAboutPlaces = question.verb().equals(GO_TO);
        List<? extends Named> known = isAboutPlaces ? places() : play.thingsInReach();
        String noun = question.noun();
        List<? extends Named> fitting = isAboutPlaces ? placesCalled(noun) : thingsCalled(noun);
        List<? extends Named> offered = noun.isEmpty() ? known : fitting;
        List<? extends Named> meant = Nouns.matching(typed, offered);
        return names(meant).size() == 1
                ? Optional.of(question.verb() + " " + Nouns.unambiguousName(meant.get(0), known))
                : Optional.empty();
    }

    private List<Location> places() {
        return play.progress().visited().stream().map(play.world()::location).toList();
    }

    private String notFoundMessage(String noun) {
        if (Nouns.isPronoun(noun)) {
            return "It is not clear what \"" + noun + "\" is. Name it.";
        }
        return mentions(noun)
                ? "There is no more to learn about that here."
                : "You see no \"" + noun + "\" here." + suggestion(noun, play.thingsInReach());
    }

    private Reply askWhich(String verb, String noun, List<? extends Named> meant) {
        return ask(new Question(verb, noun), "Which do you mean, " + Narration.joinWith(names(meant), "or") + "?");
    }

    private Reply ask(Question question, String wording) {
        memory.ask(question);
        return Reply.noted(wording);
    }

    private static String suggestion(String noun, List<? extends Named> known) {
        return Nouns.nearest(noun, known)
                .map(one -> " Did you mean \"" + one.name() + "\"?")
                .orElse("");
    }

    private static List<String> names(List<? extends Named> some) {
        return some.stream()
                .map(one -> Narration.withArticle(one.name()))
                .distinct()
                .toList();
    }
}
