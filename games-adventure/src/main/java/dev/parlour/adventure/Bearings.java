package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Works out where a player means to go. */
final class Bearings {
    private static final Pattern THEN = Pattern.compile("(?i)[,.;]|\\b(and )?then\\b");

    private Bearings() {}

    /** Returns the direction in "north" or "to the north". */
    static Optional<Direction> direction(String typed) {
        return Direction.parse(typed.replaceFirst("(?i)^(to )?(the )?", ""));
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

    /** Answers a line that starts with a direction. "North east" is one direction, and never a step north. */
    static Reply walk(AdventureState state, Input input) {
        String line = input.toString();
        boolean isPhrase = Direction.parse(line).isEmpty() && input.name().matches("up|down|in|out");
        return state.go(isPhrase ? input.name() : line);
    }

    /** Answers a verb of going. */
    static Reply go(Journey journey, Input input) {
        String rest = input.rest();
        List<Direction> route = route(rest);
        if (!route.isEmpty()) {
            return Travel.along(journey, route);
        }
        if (rest.equalsIgnoreCase("back")) {
            return Travel.back(journey);
        }
        Scope scope = new Scope(journey);
        String noun = Nouns.bare(rest);
        List<Location> places = scope.placesCalled(noun);
        boolean isDestination = input.name().equals("goto") || rest.matches("(?i)(back )?to( .*)?");
        // "Leave the hall" and "climb down the tower" name where the player is, and not where they are bound.
        boolean isElsewhere = places.stream().anyMatch(place -> !place.id().equals(journey.location()));
        Optional<String> way = isElsewhere ? Optional.empty() : way(journey, input, isDestination);
        if (way.isPresent()) {
            return journey.go(way.get());
        }
        if (!places.isEmpty() || isDestination) {
            return scope.withPlace(noun, ids -> Travel.to(journey, ids));
        }
        boolean isVague = !noun.equals(rest)
                || !scope.thingsCalled(noun).isEmpty()
                || scope.mentions(noun)
                || !input.name().matches("go|walk|run|head");
        String quitting = input.toString().equals("exit") ? " To leave the game, type quit." : "";
        return isVague
                ? Reply.refused("Say which way. " + Narration.waysOut(journey.exits()) + quitting)
                : journey.go(rest);
    }

    /** Returns the way that the line starts with, or that the description gives, or that the verb must mean. */
    private static Optional<String> way(Journey journey, Input input, boolean isDestination) {
        Optional<String> signposted = input.name().matches("leave|exit")
                ? Optional.empty()
                : Signposts.towards(journey, Nouns.bare(input.rest()));
        if (isDestination) {
            return signposted;
        }
        Optional<Direction> leading = input.arguments().stream().findFirst().flatMap(Direction::parse);
        // "Down the steps" is north where the steps go down to the north.
        return leading.filter(way -> way.isCompassPoint() || journey.exits().contains(way.word()))
                .map(Direction::word)
                .or(() -> signposted)
                .or(() -> leading.map(Direction::word))
                .or(() -> implied(journey, input));
    }

    private static Optional<String> implied(Journey journey, Input input) {
        List<String> exits = journey.exits();
        List<String> fitting = switch (input.name()) {
            case "climb" -> List.of("up", "down");
            case "enter" -> exits.size() == 1 && journey.progress().visited().size() == 1 ? exits : List.of("in");
            case "leave", "exit" -> exits.size() == 1 ? exits : List.of("out");
            default -> {
                if (input.rest().matches("(?i)into .*")) {
                    yield List.of("in");
                }
                yield input.rest().matches("(?i)under .*") ? List.of("down") : List.of();
            }
        };
        List<String> here = fitting.stream().filter(exits::contains).toList();
        return here.size() == 1 ? Optional.of(here.get(0)) : Optional.empty();
    }
}
