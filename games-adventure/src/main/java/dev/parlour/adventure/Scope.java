package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Named;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a player can refer to just now, and which of it a noun means. Where that is unclear, it asks. */
final class Scope {
    private static final String GO_TO = "go to";

    private final Journey journey;
    private final Talk talk;

    Scope(Journey journey) {
        this.journey = journey;
        this.talk = journey.talk();
    }

    /** Returns the scenery here, and then what is carried. */
    List<Thing> things() {
        return Stream.concat(
                        journey.here().scenery().stream(),
                        journey.progress().carried().stream().map(journey.atlas()::object))
                .toList();
    }

    /** Returns what all the words name, or else the first of two nouns: "rope with knife" means the rope. */
    List<Thing> thingsCalled(String noun) {
        if (Nouns.isPronoun(noun)) {
            return things().stream().filter(thing -> thing.id().equals(talk.it)).toList();
        }
        List<Thing> meant = Nouns.matching(noun, things());
        String first = Nouns.first(noun);
        return meant.isEmpty() && !first.equals(noun) ? thingsCalled(first) : meant;
    }

    List<Location> placesCalled(String noun) {
        return Nouns.matching(noun, places());
    }

    /** Returns whether anything that the player can have read here uses these words. */
    boolean mentions(String noun) {
        Stream<String> things = things().stream()
                .map(thing -> thing.description()
                        + (journey.progress().examined().contains(thing.id()) ? " " + thing.detail() : ""));
        return Stream.of(Stream.of(journey.here().description()), things, journey.gates().obstacles().stream())
                .flatMap(texts -> texts)
                .anyMatch(text -> Nouns.isIn(noun, text));
    }

    /** Does something with the thing that a noun names, or asks which, or says that there is none. */
    Reply withThing(String verb, String noun, Function<Thing, Reply> action) {
        if (noun.isEmpty()) {
            return things().isEmpty()
                    ? Reply.refused("There is nothing here to " + verb + ".")
                    : ask(
                            verb,
                            "What do you want to " + verb + "? There is " + Narration.series(names(things()), "and")
                                    + ".");
        }
        List<Thing> meant = thingsCalled(noun);
        if (meant.isEmpty()) {
            return Reply.refused(absence(Nouns.first(noun)));
        }
        if (names(meant).size() > 1) {
            return which(verb, noun, meant);
        }
        talk.it = meant.get(0).id();
        return action.apply(meant.get(0));
    }

    /** Does something with the ids of the visited places that a noun names, all of which have one name. */
    Reply withPlace(String noun, Function<List<String>, Reply> action) {
        if (noun.isEmpty()) {
            return ask(GO_TO, "Where do you want to go? Name a place that you have seen.");
        }
        List<Location> meant = placesCalled(noun);
        if (meant.isEmpty()) {
            return Reply.refused("You have not been to \"" + noun + "\"." + suggestion(noun, places()));
        }
        return names(meant).size() > 1
                ? which(GO_TO, noun, meant)
                : action.apply(meant.stream().map(Location::id).toList());
    }

    /** Returns the command that the open question was about, if these words settle it. */
    Optional<String> answer(String typed) {
        Input question = Input.of(talk.asked);
        boolean isAboutPlaces = talk.asked.startsWith(GO_TO);
        List<? extends Named> known = isAboutPlaces ? places() : things();
        String noun = Nouns.bare(question.rest());
        List<? extends Named> fitting = isAboutPlaces ? placesCalled(noun) : thingsCalled(noun);
        List<? extends Named> offered = noun.isEmpty() ? known : fitting;
        List<? extends Named> meant = Nouns.matching(typed, offered);
        return names(meant).size() == 1
                ? Optional.of((isAboutPlaces ? GO_TO : question.name()) + " " + Nouns.unique(meant.get(0), known))
                : Optional.empty();
    }

    private List<Location> places() {
        return journey.progress().visited().stream()
                .map(journey.atlas()::location)
                .toList();
    }

    private String absence(String noun) {
        if (Nouns.isPronoun(noun)) {
            return "It is not clear what \"" + noun + "\" is. Name it.";
        }
        return mentions(noun)
                ? "There is no more to learn about that here."
                : "You see no \"" + noun + "\" here." + suggestion(noun, things());
    }

    private Reply which(String verb, String noun, List<? extends Named> meant) {
        return ask(verb + " " + noun, "Which do you mean, " + Narration.series(names(meant), "or") + "?");
    }

    private Reply ask(String unclearLine, String question) {
        talk.asked = unclearLine;
        return Reply.noted(question);
    }

    private static String suggestion(String noun, List<? extends Named> known) {
        return Nouns.nearest(noun, known)
                .map(one -> " Did you mean \"" + one.name() + "\"?")
                .orElse("");
    }

    private static List<String> names(List<? extends Named> some) {
        return some.stream().map(one -> Narration.the(one.name())).distinct().toList();
    }
}
