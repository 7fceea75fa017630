package dev.parlour.simcity.internal.town;

import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Traffic;
import dev.parlour.simcity.space.GameSpace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A town, and the order in which things happen in it. */
public final class Town {
    /** The ticks in a day. A tick is a second of driving. */
    public static final int DAY = 120;

    private static final int LONGEST_SIDE = 1000;
    private static final int LEAST_HEIGHT = 120;

    final GameSpace space;
    final Land land;
    final Traffic traffic;
    final Treasury treasury;
    final Airline airline;
    final Works works;
    final Charter charter = new Charter();
    final Diary diary = new Diary();
    Dice dice;
    Status status = Status.PLAYING;
    int daysHeld;
    private final Errands errands = new Errands(this);

    private record Moment(long time, int edits, int tax) {}

    private @Nullable Moment surveyedAt;
    private @Nullable Surroundings surroundings;

    /** Founds a town on a space, or throws {@link IllegalArgumentException} if that does not suit one. */
    public Town(GameSpace space, long money, long seed) {
        Grid grid = new Grid(
                (int) (space.size().width() / Lots.METRES), (int) (space.size().depth() / Lots.METRES));
        if (Math.min(grid.columns(), grid.rows()) < 1
                || Math.max(grid.columns(), grid.rows()) > LONGEST_SIDE
                || space.size().height() < LEAST_HEIGHT) {
            throw new IllegalArgumentException("A town needs a space from " + Lots.METRES + " to "
                    + LONGEST_SIDE * Lots.METRES + " m wide and deep, and at least " + LEAST_HEIGHT + " m high.");
        }
        this.space = space;
        this.dice = Dice.of(seed);
        this.land = new Land(grid);
        this.traffic = new Traffic(grid, errands);
        this.treasury = new Treasury(money);
        this.airline = new Airline(space, land, treasury);
        this.works = new Works(space, land, traffic, treasury, airline, diary);
    }

    public GameSpace space() {
        return space;
    }

    public Land land() {
        return land;
    }

    public Traffic traffic() {
        return traffic;
    }

    public Treasury treasury() {
        return treasury;
    }

    public Airline airline() {
        return airline;
    }

    public Works works() {
        return works;
    }

    public Charter charter() {
        return charter;
    }

    public Diary diary() {
        return diary;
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
        return Census.of(land);
    }

    public Surroundings surroundings() {
        Moment now = new Moment(traffic.now(), land.edits(), treasury.tax());
        if (surroundings == null || !now.equals(surveyedAt)) {
            surroundings = new Surroundings(this);
            surveyedAt = now;
        }
        return surroundings;
    }

    /** Fills the roads, as they would be in the middle of a day. */
    public void rushHour() {
        errands.rushHour();
    }

    /** Ends the free building of a world file, and takes the first figures unless it has had an evening. */
    public void open() {
        treasury.open();
        if (day() == 1) {
            diary.measure(this);
            diary.chart(census().population(), treasury.money());
        }
    }

    /** Lets a second pass, and returns any news. */
    public Optional<String> tick() {
        errands.step((int) (traffic.now() % DAY));
        traffic.step();
        airline.step();
        return traffic.now() % DAY == 0 ? evening() : Optional.empty();
    }

    private Optional<String> evening() {
        diary.measure(this);
        new Growth(this).judgeAll();
        surroundings = null;
        int population = census().population();
        treasury.closeDay(land.upkeep() + Rank.services(population));
        Rank before = diary.rank();
        diary.chart(population, treasury.money());
        Optional<Rank> promotion = Optional.of(diary.rank()).filter(rank -> rank.compareTo(before) > 0);
        return judgeMayor().or(() -> promotion.map(Rank::news));
    }

    /** Ends the game if it is won or lost, or else warns that it soon may be. */
    private Optional<String> judgeMayor() {
        boolean goalsMet = !charter.goals().isEmpty()
                && charter.goals().entrySet().stream()
                        .allMatch(goal -> goal.getKey().meets(this, goal.getValue()));
        daysHeld = goalsMet ? daysHeld + 1 : 0;
        int today = day() - 1;
        if (daysHeld == Charter.DAYS_TO_HOLD) {
            return end(Status.WON, "Every goal has held. The town cheers its mayor on day " + today + "!");
        }
        if (treasury.daysInDebt() > Treasury.DAYS_OF_CREDIT) {
            return end(Status.LOST, "The town is bankrupt.");
        }
        if (today == charter.deadline()) {
            return end(Status.LOST, "Day " + today + " is over, and the goals have not held. The town votes you out.");
        }
        if (treasury.daysInDebt() == 1) {
            return Optional.of("The town is in debt, and is bankrupt if it still is in " + Treasury.DAYS_OF_CREDIT
                    + " days. Raise the tax, or bulldoze what earns nothing.");
        }
        return Optional.of("Every goal is met. Keep it so for two more days.").filter(any -> daysHeld == 1);
    }

    private Optional<String> end(Status ending, String news) {
        status = ending;
        return Optional.of(news);
    }
}
