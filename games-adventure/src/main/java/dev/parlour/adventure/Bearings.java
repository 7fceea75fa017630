package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import java.util.List;
import java.util.Optional;

/** Works out where a player means to go, or to look, when they give more or less than a direction. */
final class Bearings {
    private Bearings() {}

    /** Returns the direction in "north" or "to the north". */
    static Optional<Direction> direction(String typed) {
        return Direction.parse(bare(typed));
    }

    static String bare(String typed) {
        return typed.replaceFirst("(?i)^(to )?(the )?", "");
    }

    /** Answers a verb of going that is not followed by a plain direction. */
    static Reply go(Journey journey, Input input) {
        String rest = input.rest();
        String noun = Parser.noun(input);
        if (rest.equalsIgnoreCase("back")) {
            return Travel.back(journey);
        }
        boolean isPlace = !Nouns.matching(noun, journey.placesSeen()).isEmpty();
        Optional<String> implied = implied(journey, input);
        boolean isDestination = rest.matches("(?i)(back )?to .*");
        // "Leave the hall" and "climb down the tower" name where the player is, and not where they are bound.
        boolean isElsewhere = isPlace
                && Nouns.matching(noun, journey.placesSeen()).stream()
                        .anyMatch(place -> !place.id().equals(journey.location()));
        if (implied.isPresent() && !isDestination && !isElsewhere) {
            return journey.go(implied.get());
        }
        if (isPlace || isDestination) {
            return new Parser(journey).withPlace(noun, places -> Travel.to(journey, places));
        }
        boolean isAbout = !noun.equals(rest)
                || new Parser(journey).namesThing(noun)
                || journey.mentions(noun)
                || (rest.isEmpty() && !input.name().equals("go"));
        return isAbout ? Reply.refused("Say which way. " + Narration.waysOut(journey.exits())) : journey.go(rest);
    }

    /** Tells what lies in a direction, as far as the player knows. */
    static Reply look(Journey journey, Direction direction) {
        return Reply.told(journey.here()
                .exit(direction)
                .filter(journey.gates().visible(journey.here())::contains)
                .map(exit -> journey.gates()
                        .obstacle(exit)
                        .orElse(
                                journey.progress().visited().contains(exit.to())
                                        ? "That way leads to "
                                                + journey.atlas()
                                                        .location(exit.to())
                                                        .name() + "."
                                        : "The way " + direction.word() + " is open, and you have not been there."))
                .orElse(Narration.noExit(direction, journey.exits())));
    }

    /** Returns the way that "up the stairs" starts with, or the only one that the verb can mean here. */
    private static Optional<String> implied(Journey journey, Input input) {
        Optional<String> leading =
                input.arguments().stream().findFirst().flatMap(Direction::parse).map(Direction::word);
        if (leading.isPresent()) {
            return leading;
        }
        List<String> exits = journey.exits();
        List<String> fitting = switch (input.name()) {
            case "climb" -> List.of("up", "down");
            case "enter" -> List.of("in");
            case "leave" -> exits.size() == 1 ? exits : List.of("out");
            default -> input.rest().matches("(?i)into .*") ? List.of("in") : List.of();
        };
        List<String> here = fitting.stream().filter(exits::contains).toList();
        return here.size() == 1 ? Optional.of(here.get(0)) : Optional.empty();
    }
}
