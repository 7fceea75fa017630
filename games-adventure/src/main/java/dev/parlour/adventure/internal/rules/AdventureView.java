package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Choice;
import dev.parlour.core.PadKey;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the menu and the view. It never names a location or an object that the player has not found. */
final class AdventureView {
    private final AdventurePlay play;
    private final ExitRules exitRules;
    private final WorldDefinition world;
    private final Progress progress;
    private final Location here;

    AdventureView(AdventurePlay play) {
        this.play = play;
        this.exitRules = play.exitRules();
        this.world = play.world();
        this.progress = play.progress();
        this.here = play.here();
    }

    /** Returns the eleven choices whose numbers never change, and then whatever else can be done here. */
    List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        Direction.compassPoints().forEach(way -> choices.add(choice(way).onPad(padKey(way))));
        choices.add(Choice.of("Look", "look").onPad(PadKey.of(0, 0, "Look", "")));
        choices.add(Choice.of("Inventory", "inventory"));
        choices.add(Choice.of("Quit", "quit"));
        Submenus submenus = new Submenus(play);
        if (!submenus.choices().isEmpty()) {
            choices.addAll(submenus.choices());
            choices.add(Choice.of("Never mind", "look"));
            return List.copyOf(choices);
        }
        for (Exit exit : exitRules.visible(here)) {
            if (!exit.direction().isCompassPoint()) {
                choices.add(choice(exit.direction()));
            }
        }
        List<Thing> things = play.thingsInReach();
        for (Thing thing : things) {
            // An object was described as it was picked up, so it is offered only if a look would tell more.
            boolean tellsMore =
                    !world.objects().containsKey(thing.id()) || !thing.detail().isEmpty() || play.hasSecret(thing);
            if (tellsMore && !progress.examined().contains(thing.id())) {
                choices.add(Choice.of("Examine " + thing.name(), "examine " + Nouns.unambiguousName(thing, things)));
            }
        }
        choices.addAll(submenus.openers());
        choices.add(Choice.of("Hint", "hint"));
        return List.copyOf(choices);
    }

    View view() {
        Fact place = Fact.of("Place", here.name());
        Fact exits = listFact("Exits", exitRules.visible(here).stream().map(this::exitLabel), "none");
        Fact carrying = listFact(
                "Carrying", progress.carried().stream().map(world::object).map(Thing::name), "nothing");
        return View.of(play.map().panel(), Facts.of(place, Fact.of("Moves", progress.moves()), carrying))
                .withText(() -> Facts.of(place, exits, carrying).text());
    }

    private Choice choice(Direction direction) {
        String word = direction.word();
        String label = word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
        return exitRules
                .exit(direction)
                .map(exit -> Choice.of(label + " (" + exitNote(exit) + ")", word))
                .orElseGet(() -> Choice.of(label, word).unavailable());
    }

    /** The note is short, and marks an unexplored way as the map does. */
    private PadKey padKey(Direction direction) {
        String note = exitRules
                .exit(direction)
                .map(exit ->
                        exitRules.isLocked(exit) ? "locked" : destination(exit).orElse("?"))
                .orElse("");
        return PadKey.of(
                direction.rowStep(),
                direction.columnStep(),
                direction.abbreviation().toUpperCase(Locale.ROOT),
                note);
    }

    private Optional<String> destination(Exit exit) {
        return progress.hasTaken(here.id(), exit)
                ? Optional.of(world.location(exit.to()).name())
                : Optional.empty();
    }

    private String exitNote(Exit exit) {
        if (exitRules.isLocked(exit)) {
            return "locked";
        }
        return destination(exit).map(name -> "to " + name).orElse("unexplored");
    }

    private String exitLabel(Exit exit) {
        return exit.direction().word() + (exitRules.isLocked(exit) ? " (locked)" : "");
    }

    private static Fact listFact(String label, Stream<String> items, String whenEmpty) {
        String list = items.collect(Collectors.joining(", "));
        return Fact.of(label, list.isEmpty() ? whenEmpty : list);
    }
}
