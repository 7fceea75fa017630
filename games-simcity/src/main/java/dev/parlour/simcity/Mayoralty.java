package dev.parlour.simcity;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import dev.parlour.simcity.internal.town.Driving;
import dev.parlour.simcity.internal.town.Lots;
import dev.parlour.simcity.internal.town.Planner;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.internal.town.Use;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Vehicle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A town in play. */
final class Mayoralty implements City {
    /** With more vehicles than this under way, a whole day is too long to wait for at one press. */
    private static final int HEAVY_TRAFFIC = 20_000;

    private static final int SHORT_WHILE = 5;

    final Town town;
    Overlay overlay = Overlay.OFF;

    /** The level that new buildings have, which only a world file raises. */
    int buildingLevel = 1;

    private List<String> report = List.of();

    Mayoralty(Town town) {
        this.town = town;
    }

    /** Hands the town to the player, with what its world file had to say. */
    Mayoralty opened(List<String> loadingReport) {
        town.open();
        buildingLevel = 1;
        report = loadingReport;
        return this;
    }

    @Override
    public GameSpace space() {
        return town.space();
    }

    @Override
    public Stream<Vehicle> traffic() {
        return Driving.on(town, new Lots(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE)).stream()
                .map(Driving::item);
    }

    @Override
    public Status status() {
        return town.status();
    }

    @Override
    public List<Choice> choices() {
        Planner planner = new Planner(town);
        boolean isHeavy = town.traffic().tally().underWay() > HEAVY_TRAFFIC;
        return List.of(
                build(Use.ROAD, planner.road()),
                build(Use.HOME, planner.lot(Use.HOME)),
                build(Use.SHOP, planner.lot(Use.SHOP)),
                build(Use.FACTORY, planner.lot(Use.FACTORY)),
                build(Use.PARK, planner.lot(Use.PARK)),
                isHeavy
                        ? Choice.of("Wait a little", "tick " + SHORT_WHILE)
                        : Choice.of(
                                "Pass the day",
                                "tick " + (Town.DAY - town.traffic().now() % Town.DAY)),
                Choice.of("Advice", "advice"),
                Choice.of("Overlay", "overlay " + overlay.next()));
    }

    private Choice build(Use use, Optional<Lots> place) {
        if (place.isEmpty()) {
            return Choice.of("Add a " + use, use.toString()).unavailable();
        }
        Lots lots = place.get();
        String end = use == Use.ROAD ? " " + lots.right() * Lots.METRES + " " + lots.bottom() * Lots.METRES : "";
        Choice choice =
                Choice.of("Add a " + use, use + " " + lots.left() * Lots.METRES + " " + lots.top() * Lots.METRES + end);
        return town.treasury().money() >= (long) town.works().price(use) * lots.count() ? choice : choice.unavailable();
    }

    @Override
    public View view() {
        return TownView.of(town, overlay);
    }

    @Override
    public List<String> intro() {
        List<String> paragraphs = new ArrayList<>(report);
        if (!town.charter().story().isEmpty()) {
            paragraphs.add(town.charter().story());
        }
        String example = choices().stream()
                .filter(Choice::isAvailable)
                .findFirst()
                .orElseThrow()
                .command();
        paragraphs.add("Use the tools, the numbered menu, or commands such as \"" + example + "\". Time stands still "
                + "until you run the clock. The Why? tool, or why X Y, explains any lot.");
        return paragraphs;
    }
}
