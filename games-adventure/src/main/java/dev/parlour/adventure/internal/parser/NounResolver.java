package dev.parlour.adventure.internal.parser;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Resolves a noun to the things or locations that the player can currently refer to. */
record NounResolver(AdventurePlay play) {
    List<Thing> thingsCalled(String noun) {
        if (Nouns.isPronoun(noun)) {
            boolean isPerson = noun.matches("(?i)him|her");
            List<Thing> fitting = isPerson ? people(noun.equalsIgnoreCase("her")) : play.thingsInReach();
            List<Thing> last = fitting.stream()
                    .filter(thing -> thing.id().equals(play.memory().lastThing()))
                    .toList();
            return isPerson && last.isEmpty() ? fitting : last;
        }
        List<Thing> meant = Nouns.matching(noun, play.thingsInReach());
        if (MovementParser.direction(noun).isPresent() && !isName(noun)) {
            return List.of();
        }
        return meant.isEmpty()
                ? Nouns.matching(noun.replaceFirst("(?i)^(his|her|its|their|your) ", ""), play.thingsInReach())
                : meant;
    }

    /** Returns whether the words are the whole name or the id of something in reach. */
    boolean isName(String noun) {
        List<String> words = Nouns.words(noun);
        return play.thingsInReach().stream()
                .anyMatch(thing -> noun.equals(Nouns.ID_PREFIX + thing.id())
                        || Nouns.words(thing.name()).equals(words));
    }

    /** A world does not say who is a person, so this goes by topics, by names and by quoted speech. */
    private List<Thing> people(boolean isHer) {
        return play.here().scenery().stream()
                .filter(thing -> (isHer ? thing.isNamedAsFemale() : thing.isNamedAsMale())
                        || play.describe(thing).contains(isHer ? "\" she " : "\" he ")
                        || (!thing.topics().isEmpty() && !(isHer ? thing.isNamedAsMale() : thing.isNamedAsFemale())))
                .toList();
    }

    List<Location> places() {
        return play.progress().visited().stream().map(play.world()::location).toList();
    }

    List<Location> placesCalled(String noun) {
        return Nouns.matching(noun, places());
    }

    /** Returns whether anything that the player can have read here uses these words. */
    boolean mentions(String noun) {
        return Stream.of(
                        Stream.of(play.describe(play.here())),
                        play.thingsInReach().stream().map(this::textRead),
                        play.exitRules().blockedMessages().stream(),
                        play.visibleExits().stream()
                                .flatMap(exit -> play.world().locksOn(exit).stream())
                                .map(Lock::blocked))
                .flatMap(texts -> texts)
                .anyMatch(text -> Nouns.occursIn(noun, text));
    }

    /** A player who is told of "the small print" may ask for that, and means the form whose detail it is. */
    Optional<Thing> ownerOfDetail(String noun) {
        return owner(noun, Thing::detail);
    }

    /** Returns the one thing whose description has a part, such as the wax on a tin. */
    Optional<Thing> ownerOfPart(String noun) {
        return owner(noun, this::textRead);
    }

    /** Returns the one carried thing whose description has a part or contents. */
    Optional<Thing> carriedOwnerOf(String noun) {
        List<Thing> owners = play.thingsInReach().stream()
                .filter(thing ->
                        play.progress().carried().contains(thing.id()) && Nouns.occursIn(noun, textRead(thing)))
                .toList();
        return owners.size() == 1 && !Nouns.isPronoun(noun) ? Optional.of(owners.get(0)) : Optional.empty();
    }

    private Optional<Thing> owner(String noun, Function<Thing, String> text) {
        if (!mentions(noun) || Nouns.occursIn(noun, play.describe(play.here()))) {
            return Optional.empty();
        }
        List<Thing> owners = play.thingsInReach().stream()
                .filter(thing -> Nouns.occursIn(noun, text.apply(thing)))
                .toList();
        return owners.size() == 1 ? Optional.of(owners.get(0)) : Optional.empty();
    }

    private String textRead(Thing thing) {
        return play.describe(thing) + (play.progress().examined().contains(thing.id()) ? " " + thing.detail() : "");
    }
}
