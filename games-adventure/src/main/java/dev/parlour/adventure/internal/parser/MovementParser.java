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
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Works out where a player means to go. */
public final class MovementParser {
    private static final Pattern THEN = Pattern.compile("(?i)[,.;]|\\b(and )?then\\b");
    private static final Pattern CLAUSE = Pattern.compile("[.!?;:,]| and ");
    private static final Pattern SENTENCE = Pattern.compile("[.!?]");
    private static final Pattern DIAGONAL = Pattern.compile("(?i)(north|south)[- ](east|west)");

    private MovementParser() {}

    /** Returns the direction in "north" or "to the north". */
    public static Optional<Direction> direction(String typed) {
        return Direction.parse(typed.replaceFirst("(?i)^(to )?(the )?", ""));
    }

    /** Returns the directions in "n, e then up"; none if anything else is among them. */
    public static List<Direction> route(String typed) {
        List<Optional<Direction>> parts = THEN.splitAsStream(typed)
                .filter(part -> !part.isBlank())
                .map(part -> direction(part.strip()))
                .toList();
        return parts.contains(Optional.<Direction>empty())
                ? List.of()
                : parts.stream().map(Optional::orElseThrow).toList();
    }

    /** Answers a line that starts with a direction. "North east" is one direction, and never a step north. */
    public static Reply walk(AdventurePlay play, Input input) {
        String line = input.toString();
        boolean isPhrase = Direction.parse(line).isEmpty() && input.name().matches("up|down|in|out");
        return play.go(isPhrase ? input.name() : line);
    }

    /** Answers a verb of going. */
    public static Reply go(AdventurePlay play, Input input) {
        String rest = input.rest();
        List<Direction> route = route(rest);
        if (!route.isEmpty()) {
            return RouteWalker.along(play, route);
        }
        if (rest.equalsIgnoreCase("back")) {
            return RouteWalker.back(play);
        }
        NounResolver nouns = new NounResolver(play);
        String noun = Nouns.withoutPreposition(rest);
        List<Location> places = nouns.placesCalled(noun);
        boolean isDestination = input.name().equals("goto") || rest.matches("(?i)(back )?to( .*)?");
        // "Leave the hall" and "climb down the tower" name where the player is, and not where they are bound.
        boolean isElsewhere = places.stream().anyMatch(place -> !place.id().equals(play.location()));
        Optional<Direction> way = isElsewhere ? Optional.empty() : chooseDirection(play, input, isDestination);
        if (way.isPresent()) {
            return play.go(way.get());
        }
        if (!places.isEmpty() || isDestination) {
            return nouns.withPlace(noun, ids -> RouteWalker.to(play, ids));
        }
        boolean isVague = !noun.equals(rest)
                || !nouns.thingsCalled(noun).isEmpty()
                || nouns.mentions(noun)
                || !input.name().matches("go|walk|run|head");
        String quitting = input.toString().equals("exit") ? " To leave the game, type quit." : "";
        return isVague
                ? Reply.refused("Say which way. " + Narration.describeExits(play.exits()) + quitting)
                : play.go(rest);
    }

    /** Returns the way that the line starts with, or that the description gives, or that the verb must mean. */
    private static Optional<Direction> chooseDirection(AdventurePlay play, Input input, boolean isDestination) {
        Optional<Direction> described = input.name().matches("leave|exit")
                ? Optional.empty()
                : describedDirection(play, Nouns.withoutPreposition(input.rest()));
        if (isDestination) {
            return described;
        }
        Optional<Direction> leading = input.arguments().stream().findFirst().flatMap(Direction::parse);
        // "Down the steps" is north where the steps go down to the north.
        return leading.filter(
                        way -> way.isCompassPoint() || exitDirections(play).contains(way))
                .or(() -> described)
                .or(() -> leading)
                .or(() -> impliedDirection(play, input));
    }

    private static Optional<Direction> impliedDirection(AdventurePlay play, Input input) {
        List<Direction> exits = exitDirections(play);
        List<Direction> fitting = switch (input.name()) {
            case "climb" -> List.of(UP, DOWN);
            case "enter" -> exits.size() == 1 && play.progress().visited().size() == 1 ? exits : List.of(IN);
            case "leave", "exit" -> exits.size() == 1 ? exits : List.of(OUT);
            default -> {
                if (input.rest().matches("(?i)into .*")) {
                    yield List.of(IN);
                }
                yield input.rest().matches("(?i)under .*") ? List.of(DOWN) : List.of();
            }
        };
        List<Direction> here = fitting.stream().filter(exits::contains).toList();
        return here.size() == 1 ? Optional.of(here.get(0)) : Optional.empty();
    }

    /**
     * Returns the one exit that the description names in the same clause as a noun, or else in the same sentence. After
     * "the church is north", going to the church is going north.
     */
    private static Optional<Direction> describedDirection(AdventurePlay play, String noun) {
        if (Nouns.isPronoun(noun)) {
            return Optional.empty();
        }
        String prose = DIAGONAL.matcher(play.here().description()).replaceAll("$1$2");
        for (Pattern part : List.of(CLAUSE, SENTENCE)) {
            List<String> words = part.splitAsStream(prose)
                    .filter(text -> Nouns.occursIn(noun, text))
                    .flatMap(text -> Nouns.words(text).stream())
                    .toList();
            List<Direction> ways = exitDirections(play).stream()
                    // Prose is too full of these two for them to point anywhere.
                    .filter(way -> way != IN && way != OUT && words.contains(way.word()))
                    .toList();
            if (ways.size() == 1) {
                return Optional.of(ways.get(0));
            }
        }
        return Optional.empty();
    }

    private static List<Direction> exitDirections(AdventurePlay play) {
        return play.visibleExits().stream().map(Exit::direction).toList();
    }
}
