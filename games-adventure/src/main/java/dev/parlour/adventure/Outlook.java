package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Choice;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Link;
import dev.parlour.core.view.Place;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** How things stand: the menu, the map and the facts. It never names a location or an object before it is found. */
final class Outlook {
    private final Journey journey;
    private final Gates gates;
    private final Atlas atlas;
    private final Progress progress;
    private final Location here;

    Outlook(Journey journey) {
        this.journey = journey;
        this.gates = journey.gates();
        this.atlas = journey.atlas();
        this.progress = journey.progress();
        this.here = atlas.location(progress.location());
    }

    /** Returns the eleven choices whose numbers never change, and then whatever else can be done here. */
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        Arrays.stream(Direction.values()).filter(Direction::isCompassPoint).forEach(way -> choices.add(choice(way)));
        choices.add(Choice.of("Look", "look"));
        choices.add(Choice.of("Inventory", "inventory"));
        choices.add(Choice.of("Quit", "quit"));
        for (Exit exit : gates.visible(here)) {
            if (!exit.direction().isCompassPoint()) {
                choices.add(choice(exit.direction()));
            }
        }
        List<Nouns.Named> things = journey.thingsInSight();
        for (Nouns.Named named : things) {
            Thing thing = journey.thing(named.id());
            // An object was described as it was picked up, so it is offered only if a look would tell more.
            boolean tellsMore =
                    !atlas.objects().containsKey(thing.id()) || !thing.detail().isEmpty() || journey.hasSecret(thing);
            if (tellsMore && !progress.examined().contains(thing.id())) {
                choices.add(Choice.of("Examine " + thing.name(), "examine " + Nouns.unique(named, things)));
            }
        }
        journey.wordsToSay().forEach(word -> choices.add(Choice.of("Say " + word, "say " + word)));
        return List.copyOf(choices);
    }

    View view() {
        Fact place = Fact.of("Place", here.name());
        Fact exits = Fact.of(
                "Exits",
                listed(
                        gates.visible(here).stream()
                                .map(exit -> exit.direction().word() + (isShut(exit) ? " (locked)" : ""))
                                .toList(),
                        "none"));
        Fact carrying = Fact.of(
                "Carrying",
                listed(
                        progress.carried().stream()
                                .map(id -> atlas.object(id).name())
                                .toList(),
                        "nothing"));
        return View.of(map(), Facts.of(place, Fact.of("Moves", progress.moves()), carrying))
                .withText(() -> Facts.of(place, exits, carrying).text());
    }

    private Choice choice(Direction direction) {
        String word = direction.word();
        String label = word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
        return here.exit(direction)
                .filter(gates.visible(here)::contains)
                .map(exit -> Choice.of(label + " (" + prospect(exit) + ")", word))
                .orElseGet(() -> Choice.of(label, word).unavailable());
    }

    private String prospect(Exit exit) {
        if (isShut(exit)) {
            return "locked";
        }
        return isKnown(exit) ? "to " + atlas.location(exit.to()).name() : "unexplored";
    }

    PlaceMap map() {
        List<Place> places = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        Set<String> drawn = new HashSet<>();
        Layout.of(atlas, progress.visited()).forEach((id, square) -> {
            Location location = atlas.location(id);
            Place place = Place.of(id, location.name(), square.row(), square.column());
            places.add(id.equals(here.id()) ? place.current() : place.withClick("go to " + Nouns.EXACTLY + id));
            for (Exit exit : gates.visible(location)) {
                if (!drawn.contains(exit.to()) || wayBack(id, exit).isEmpty()) {
                    links.add(link(id, exit));
                }
            }
            drawn.add(id);
        });
        return PlaceMap.of("Map", places, links);
    }

    private Link link(String from, Exit exit) {
        Direction direction = exit.direction();
        Link link = Link.of(from, direction.word(), direction.rowStep(), direction.columnStep());
        boolean shut = isShut(exit);
        if (isKnown(exit)) {
            link = link.leadingTo(exit.to());
            shut |= wayBack(from, exit).filter(this::isShut).isPresent();
            if (gates.visible(atlas.location(exit.to())).stream()
                    .noneMatch(back -> back.to().equals(from))) {
                link = link.oneWay();
            }
        }
        return shut ? link.locked() : link;
    }

    private Optional<Exit> wayBack(String from, Exit exit) {
        return atlas.location(exit.to())
                .exit(exit.direction().opposite())
                .filter(back -> back.to().equals(from));
    }

    private boolean isKnown(Exit exit) {
        return progress.visited().contains(exit.to());
    }

    private boolean isShut(Exit exit) {
        return gates.obstacle(exit).isPresent();
    }

    private static String listed(List<String> words, String otherwise) {
        return words.isEmpty() ? otherwise : String.join(", ", words);
    }
}
