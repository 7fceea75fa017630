package dev.parlour.adventure.internal.parser;

import static dev.parlour.adventure.internal.world.Direction.DOWN;
import static dev.parlour.adventure.internal.world.Direction.IN;
import static dev.parlour.adventure.internal.world.Direction.OUT;
import static dev.parlour.adventure.internal.world.Direction.UP;

import dev.parlour.adventure.internal.rules.AdventurePlay;
import dev.parlour.adventure.internal.rules.Narration;
import dev.parlour.adventure.internal.rules.RouteWalker;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Interprets a sentence about movement. A noun takes priority over the verb, and an ambiguous sentence gets a question.
 */
record MovementParser(AdventurePlay play, Sentence sentence) {
    private static final Pattern THEN = Pattern.compile("(?i)[,.;]|\\b(and )?then\\b|\\band\\b");
    private static final String PASSAGES =
            "stairs staircase stairway steps ladder hatch trapdoor hole path passage tunnel corridor slope road lane trail";

    /** Returns the direction in "north", "to the north" or "northwards". */
    static Optional<Direction> direction(String typed) {
        return Direction.parse(
                typed.replaceFirst("(?i)^(back )?(to )?(the )?", "").replaceFirst("(?i)wards?$", ""));
    }

    /** Returns the directions in "n, e then up"; none if anything else is among them. */
    static List<Direction> route(String typed) {
        List<Optional<Direction>> parts = THEN.splitAsStream(typed)
                .filter(part -> !part.isBlank())
                .map(part -> direction(part.strip()))
                .toList();
        return parts.contains(Optional.<Direction>empty())
                ? List.of()
                : parts.stream().map(Optional::orElseThrow).toList();
    }

    /** Returns whether a sentence is about going somewhere, as "jump north" is and "slide the bolt" is not. */
    static boolean isMeant(Sentence sentence) {
        boolean namesWay = sentence.phrases().size() == 1
                && !sentence.phrases().get(0).isThing()
                && Nouns.occursIn(sentence.phrases().get(0).text(), PASSAGES);
        if (sentence.verb() == Verb.JUMP || sentence.word().matches("get|move")) {
            return direction(sentence.rest()).isPresent()
                    || (namesWay && sentence.rest().matches("(?i)(in|into|down|through) .*"));
        }
        boolean hasObject = sentence.phrases().stream()
                .limit(1)
                .anyMatch(first ->
                        first.preposition().isEmpty() && first.direction().isEmpty());
        if (sentence.word().equals("take")) {
            return hasObject && namesWay;
        }
        return sentence.verb().isMovement() && !(sentence.word().matches("slide|squeeze") && hasObject);
    }

    Reply go() {
        // The particle of "go in" is a direction too.
        String rest = sentence.line().replaceFirst("^\\S+ ?", "");
        List<Direction> route = route(rest);
        if (route.size() == 1 && !exits().contains(route.get(0))) {
            return missingExit(route.get(0));
        }
        if (!route.isEmpty()) {
            return RouteWalker.along(play, route);
        }
        if (rest.equalsIgnoreCase("back") || (sentence.verb() == Verb.BACK && rest.isEmpty())) {
            return RouteWalker.back(play);
        }
        Optional<Direction> stated = Direction.parse(Input.of(rest).name());
        boolean isDestination =
                sentence.word().matches("goto|visit|approach|back|return") || rest.matches("(?i)(back )?to( .*)?");
        String whole = Nouns.withoutPreposition(rest);
        String noun = !new NounResolver(play).placesCalled(whole).isEmpty()
                ? whole
                : sentence.phrases().stream()
                        .filter(phrase -> phrase.direction().isEmpty())
                        .map(phrase -> Nouns.isPronoun(phrase.text()) && phrase.isThing()
                                ? phrase.thing().name()
                                : phrase.text())
                        .findFirst()
                        .orElse("");
        Optional<Direction> way = stated.or(() -> sentence.phrases().stream()
                        .flatMap(phrase -> phrase.direction().stream())
                        .findFirst())
                .or(() -> Direction.parse(rest.replaceFirst(".* ", "")).filter(last -> sentence.verb() != Verb.BACK));
        if (noun.isEmpty()) {
            return isDestination
                    ? new Questions(play).goTo("")
                    : way.or(this::implied).map(play::go).orElseGet(this::whichWay);
        }
        if (Nouns.isPronoun(noun)) {
            return new Questions(play).notFound(sentence, sentence.phrases().get(0));
        }
        return sentence.verb() == Verb.LEAVE ? leave(noun) : towards(noun, way, isDestination);
    }

    /** "Out" is the only exit, and "down" may be a bank that the description has you slide down. */
    private Reply missingExit(Direction way) {
        if (way == OUT && exits().size() == 1) {
            return play.go(exits().get(0));
        }
        List<Direction> described = sentence.word().matches("slide|squeeze|crawl|climb")
                ? new DescribedExits(play).of(sentence.word() + " " + way.word())
                : List.of();
        return play.go(described.size() == 1 ? described.get(0) : way);
    }

    private Reply leave(String noun) {
        NounResolver nouns = new NounResolver(play);
        boolean isOther =
                !nouns.thingsCalled(noun).isEmpty() || !nouns.placesCalled(noun).isEmpty();
        if (isHere(noun) || !isOther) {
            return implied().map(play::go).orElseGet(this::whichWay);
        }
        return sentence.things().isEmpty() ? whichWay() : new StockReplies(play, sentence).attempt();
    }

    private Reply towards(String noun, Optional<Direction> stated, boolean isDestination) {
        NounResolver nouns = new NounResolver(play);
        List<Location> places = nouns.placesCalled(noun);
        boolean isElsewhere = places.stream().anyMatch(place -> !place.id().equals(play.location()));
        List<Direction> ways = waysTo(noun);
        if (isElsewhere && (isDestination || (ways.isEmpty() && stated.isEmpty() && !nouns.mentions(noun)))) {
            return new Questions(play).goTo(noun);
        }
        if (stated.isPresent() && ways.contains(stated.get())) {
            return play.go(stated.get());
        }
        if (ways.size() == 1 && !(isDestination && isHere(noun))) {
            Direction way = ways.get(0);
            boolean conflicts = stated.filter(said -> said.isCompassPoint()
                            || said == way.opposite()
                            || new DescribedExits(play).contradicts(noun, said))
                    .isPresent();
            return conflicts ? offer(way) : play.go(way);
        }
        if (ways.size() > 1) {
            return Reply.refused("Say which way: "
                    + Narration.joinWith(ways.stream().map(Direction::word).toList(), "or") + ".");
        }
        if (isElsewhere && stated.isEmpty()) {
            return new Questions(play).goTo(noun);
        }
        return undescribed(noun, stated, isDestination);
    }

    /** Nothing ties the noun to an exit, so the direction or the verb decides only if the noun can't mean anything else. */
    private Reply undescribed(String noun, Optional<Direction> stated, boolean isDestination) {
        NounResolver nouns = new NounResolver(play);
        List<Thing> things = sentence.things();
        boolean isPassage = Nouns.occursIn(noun, PASSAGES) && !nouns.mentions(noun);
        if (stated.isPresent()) {
            Direction way = stated.get();
            return isPassage || isHere(noun) || way.isCompassPoint() || !exits().contains(way)
                    ? play.go(way)
                    : offer(way);
        }
        if (isDestination) {
            return things.isEmpty() || isHere(noun)
                    ? new Questions(play).goTo(noun)
                    : Reply.refused("You are within reach of " + Narration.withArticle(things.get(0)) + " already.");
        }
        Optional<Direction> implied = implied();
        boolean isBuilding =
                sentence.verb() == Verb.ENTER && things.isEmpty() && Nouns.occursIn(noun, play.describe(play.here()));
        if (implied.isPresent() && (isPassage || isBuilding)) {
            return play.go(implied.get());
        }
        if (!things.isEmpty() && !play.world().actions().isEmpty()) {
            return new StockReplies(play, sentence).attempt();
        }
        if (!things.isEmpty() || nouns.mentions(noun)) {
            String name = things.isEmpty() ? "that" : Narration.withArticle(things.get(0));
            return Reply.refused("You see no way to " + sentence.word() + " " + name + " from here. "
                    + Narration.describeExits(play.exits()));
        }
        return sentence.word().matches("go|walk|run|head") && sentence.rest().equals(noun) ? play.go(noun) : whichWay();
    }

    /** Returns the exits that a noun stands for: by the place beyond, by what hid it, by the description, or by its key. */
    private List<Direction> waysTo(String noun) {
        NounResolver nouns = new NounResolver(play);
        List<String> ids = nouns.thingsCalled(noun).stream().map(Thing::id).toList();
        List<Direction> described = new DescribedExits(play).of(noun);
        return Stream.of(
                        described.size() == 1 ? described : List.<Direction>of(),
                        exits(exit -> (play.progress().visited().contains(exit.to())
                                        || (described.isEmpty() && nouns.mentions(noun)))
                                && !Nouns.matching(noun, List.of(play.world().location(exit.to())))
                                        .isEmpty()
                                && (described.isEmpty() || !isHere(noun))),
                        described,
                        exits(exit -> exit.locks().stream().map(Lock::hidden).anyMatch(ids::contains)),
                        exits(exit -> sentence.verb() == Verb.CLIMB
                                && (exit.direction() == UP || exit.direction() == DOWN)
                                && Nouns.occursIn(noun, PASSAGES + " rope")
                                && exit.locks().stream()
                                        .flatMap(lock -> lock.needs().stream())
                                        .anyMatch(ids::contains)))
                .filter(ways -> !ways.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Returns the one exit that the verb by itself can mean. */
    private Optional<Direction> implied() {
        List<Direction> exits = exits();
        List<Direction> fitting = switch (sentence.verb()) {
            case CLIMB ->
                sentence.word().equals("descend")
                        ? List.of(DOWN)
                        : sentence.word().equals("ascend") ? List.of(UP) : List.of(UP, DOWN);
            case ENTER -> exits.size() == 1 && play.progress().visited().size() == 1 ? exits : List.of(IN);
            case LEAVE -> exits.size() == 1 ? exits : List.of(OUT);
            default ->
                sentence.word().matches("slide|squeeze") ? new DescribedExits(play).of(sentence.word()) : List.of();
        };
        List<Direction> here = fitting.stream().filter(exits::contains).toList();
        return here.size() == 1 ? Optional.of(here.get(0)) : Optional.empty();
    }

    private boolean isHere(String noun) {
        return Nouns.occursIn(noun, play.here().name() + " " + play.location() + " room place here");
    }

    private Reply offer(Direction way) {
        return new Questions(play).confirm("Do you want to go " + way.word() + "?", "go " + way.word());
    }

    private Reply whichWay() {
        return Reply.refused("Say which way. " + Narration.describeExits(play.exits())
                + (sentence.line().equals("exit") ? " To leave the game, type quit." : ""));
    }

    private List<Direction> exits() {
        return exits(exit -> true);
    }

    private List<Direction> exits(Predicate<Exit> test) {
        return play.visibleExits().stream().filter(test).map(Exit::direction).toList();
    }
}
