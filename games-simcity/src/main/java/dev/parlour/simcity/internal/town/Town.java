package dev.parlour.simcity.internal.town;

import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.play.RefusedException;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Traffic;
import dev.parlour.simcity.space.GameSpace;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A town's simulation. It owns the parts, and runs them in order on each tick and each evening. */
public final class Town {
    /** The ticks in a day. A tick is a second of driving. */
    public static final int DAY = 120;

    private static final int LONGEST_SIDE = 1000;
    private static final int MIN_HEIGHT = 120;

    public final GameSpace space;
    public final Land land;
    public final Traffic traffic;
    public final Treasury treasury;
    public final Airline airline;
    public final Construction construction;
    public final Roadworks roadworks;
    public final Scenario scenario = new Scenario();
    public final Contracts contracts = new Contracts(this);
    public final LocalTrips localTrips = new LocalTrips();
    public final DailyStats stats = new DailyStats();
    final DayLog dayLog = new DayLog(this);
    final RoadCheck roadCheck = new RoadCheck(this);
    Dice dice;
    Status status = Status.PLAYING;
    int daysHeld;
    public final TripDispatcher dispatcher = new TripDispatcher(this);

    private @Nullable Environment environment;

    /** Creates a town, or throws {@link RefusedException} if the space is too small or too large. */
    public Town(GameSpace space, long money, long seed) {
        Grid grid = new Grid((int) (space.size().width() / LotArea.METRES), (int)
                (space.size().depth() / LotArea.METRES));
        if (Math.min(grid.columns(), grid.rows()) < 1
                || Math.max(grid.columns(), grid.rows()) > LONGEST_SIDE
                || space.size().height() < MIN_HEIGHT) {
            throw new RefusedException("A town needs a space from " + LotArea.METRES + " to "
                    + LONGEST_SIDE * LotArea.METRES + " m wide and deep, and at least " + MIN_HEIGHT + " m high.");
        }
        this.space = space;
        this.dice = Dice.of(seed);
        this.traffic = new Traffic(grid, dispatcher);
        this.land = new Land(grid, traffic.layout);
        this.treasury = new Treasury(money);
        this.airline = new Airline(space, land, treasury);
        this.construction = new Construction(this);
        this.roadworks = new Roadworks(this);
    }

    public Status status() {
        return status;
    }

    /** Returns the day that is going on, counted from 1. */
    public int day() {
        return (int) (traffic.now() / DAY) + 1;
    }

    /** Returns the evenings in a row on which all goals have been met. */
    public int daysHeld() {
        return daysHeld;
    }

    public Census census() {
        return land.census();
    }

    public Environment environment() {
        if (environment == null || !environment.isCurrent(this)) {
            environment = new Environment(this);
        }
        return environment;
    }

    /** Ends the free building of a world file, and takes the first figures unless it has had an evening. */
    public void startPlay() {
        treasury.startCharging();
        if (day() == 1) {
            stats.measure(this);
            stats.addDay(census().population(), treasury.money());
        }
    }

    /** Turns a won scenario into free play, or throws {@link RefusedException} if it is not won. */
    public void keepBuilding() {
        if (status != Status.WON) {
            throw new RefusedException("You can only continue after winning a scenario. This town is still in play.");
        }
        scenario.startFreePlay(day() - 1);
        status = Status.PLAYING;
        daysHeld = 0;
    }

    /** Lets a second pass, and returns any news. */
    public Optional<String> tick() {
        dayLog.step();
        dispatcher.step((int) (traffic.now() % DAY));
        traffic.step();
        airline.step();
        return traffic.now() % DAY == 0 ? endDay() : Optional.empty();
    }

    private Optional<String> endDay() {
        stats.measure(this);
        new Growth(this).updateAll();
        Optional<String> contractNews = contracts.endDay();
        int population = dayLog.census().population();
        treasury.closeDay(dayLog.tax(), dayLog.upkeep() + Rank.serviceCost(population));
        dayLog.startDay();
        environment = null;
        Rank before = stats.rank();
        stats.addDay(population, treasury.money());
        return Stream.of(stats.rank().newsSince(before), checkEnding(), contractNews)
                .flatMap(Optional::stream)
                .reduce((first, second) -> first + " " + second);
    }

    /** Ends the game if it is won or lost, or else warns that it soon may be. */
    private Optional<String> checkEnding() {
        boolean goalsMet = !scenario.goals().isEmpty()
                && scenario.goals().entrySet().stream()
                        .allMatch(goal -> goal.getKey().heldYesterday(this, goal.getValue()));
        daysHeld = goalsMet ? daysHeld + 1 : 0;
        int today = day() - 1;
        if (daysHeld == Scenario.DAYS_TO_HOLD) {
            return end(Status.WON, "Every goal has held. The town cheers its mayor on day " + today + "!");
        }
        if (treasury.daysInDebt() > Treasury.DAYS_OF_CREDIT) {
            return end(Status.LOST, "The town is bankrupt.");
        }
        if (today == scenario.deadline()) {
            return end(Status.LOST, "Day " + today + " is over, and the goals have not held. The town votes you out.");
        }
        if (treasury.daysInDebt() == 1) {
            return Optional.of("The town is in debt, and is bankrupt if it still is in " + Treasury.DAYS_OF_CREDIT
                    + " days. Raise the tax, or cut the upkeep: bulldozing is free now.");
        }
        return Optional.of("Every goal is met. Keep it so for two more days.").filter(any -> daysHeld == 1);
    }

    private Optional<String> end(Status ending, String news) {
        status = ending;
        return Optional.of(news);
    }
}
