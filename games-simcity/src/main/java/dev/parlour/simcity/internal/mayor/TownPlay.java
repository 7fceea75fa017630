package dev.parlour.simcity.internal.mayor;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.view.View;
import dev.parlour.simcity.internal.play.SimCityPlay;
import dev.parlour.simcity.internal.scene.Overlay;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.town.MovingVehicle;
import dev.parlour.simcity.internal.town.Roadworks;
import dev.parlour.simcity.internal.town.SitePlanner;
import dev.parlour.simcity.internal.town.Town;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Vehicle;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The state of a game in a town: the simulation, plus the menu, view and ending that the launcher shows. */
public final class TownPlay implements SimCityPlay, HasEnding {
    /** With more vehicles than this, simulating a whole day takes too long for one key press. */
    private static final int HEAVY_TRAFFIC = 20_000;

    private static final int SHORT_WHILE = 5;

    public final Town town;
    Overlay overlay = Overlay.OFF;

    /** The level that new buildings have, which only a world file raises. */
    public int buildingLevel = 1;

    private List<String> report = List.of();

    /** The time at which the player got the town, or -1 if it was read from a snapshot. */
    private long openedAt = -1;

    public TownPlay(Town town) {
        this.town = town;
    }

    /** Ends the loading and starts the game. The report is shown in the introduction. */
    public TownPlay opened(List<String> loadingReport) {
        town.startPlay();
        buildingLevel = 1;
        report = loadingReport;
        openedAt = town.traffic.now();
        return this;
    }

    @Override
    public GameSpace space() {
        return town.space;
    }

    @Override
    public Stream<Vehicle> traffic() {
        return MovingVehicle.on(town, new LotArea(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE)).stream()
                .map(MovingVehicle::item);
    }

    @Override
    public Status status() {
        return town.status();
    }

    /**
     * The last tick's message gives the reason. Only a win scores its days, or a quick bankruptcy would be a record.
     */
    @Override
    public Ending ending() {
        if (town.scenario.wonOn() > 0) {
            return Ending.of("Your time as mayor is over, but your win on day " + town.scenario.wonOn() + " stands.");
        }
        Ending ending = status() == Status.WON
                ? Ending.of("You are re-elected!")
                        .withScore(Score.lowerIsBetter("Days", town.day() - 1))
                        .withContinuation(Choice.of("Keep building", "continue"))
                : Ending.of("Your time as mayor is over.");
        return ending.withScore(Score.higherIsBetter("Population", town.census().population()));
    }

    @Override
    public List<Choice> choices() {
        SitePlanner planner = new SitePlanner(town);
        boolean isHeavy = town.traffic.tripCounts().underWay() > HEAVY_TRAFFIC;
        long restOfDay = Town.DAY - town.traffic.now() % Town.DAY;
        Choice wait = isHeavy
                ? Choice.of("Wait a little", "tick " + SHORT_WHILE)
                : Choice.of("Pass the day", "tick " + restOfDay);
        return List.of(
                build(LandUse.ROAD, planner.road()),
                build(LandUse.HOME, planner.lot(LandUse.HOME)),
                build(LandUse.SHOP, planner.lot(LandUse.SHOP)),
                build(LandUse.FACTORY, planner.lot(LandUse.FACTORY)),
                build(LandUse.PARK, planner.lot(LandUse.PARK)),
                wait,
                Choice.of("Advice", "advice"),
                Choice.of("Overlay", "overlay " + overlay.next()),
                ContractView.choice(town));
    }

    private Choice build(LandUse use, Optional<LotArea> place) {
        if (place.isEmpty()) {
            return Choice.of("Add a " + use, use.toString()).unavailable();
        }
        LotArea lots = place.get();
        String end =
                use == LandUse.ROAD ? " " + lots.right() * LotArea.METRES + " " + lots.bottom() * LotArea.METRES : "";
        Choice choice = Choice.of(
                "Add a " + use, use + " " + lots.left() * LotArea.METRES + " " + lots.top() * LotArea.METRES + end);
        long price = use == LandUse.ROAD
                ? town.roadworks.roadPrice(Roadworks.Route.along(lots))
                : town.construction.price(use);
        return town.treasury.money() >= price ? choice : choice.unavailable();
    }

    @Override
    public View view() {
        return TownView.of(town, overlay);
    }

    /** A resumed town needs no introduction, because its panels show the goals. */
    @Override
    public List<String> intro() {
        if (town.traffic.now() != openedAt) {
            return List.of();
        }
        List<String> paragraphs = new ArrayList<>(report);
        if (!town.scenario.story().isEmpty()) {
            paragraphs.add(town.scenario.story());
        }
        String example = choices().stream()
                .filter(Choice::isAvailable)
                .findFirst()
                .orElseThrow()
                .command();
        paragraphs.add("Build with a tool, a number, or a command such as \"" + example + "\".");
        return paragraphs;
    }

    @Override
    public void writeSnapshot(Writer out) throws IOException {
        TownSnapshots.write(this, out);
    }
}
