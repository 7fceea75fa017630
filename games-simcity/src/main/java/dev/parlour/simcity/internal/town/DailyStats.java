package dev.parlour.simcity.internal.town;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The statistics that are recorded each evening. */
public final class DailyStats {
    static final int NO_TRIPS = -1;

    private static final int DAYS_KEPT = 120;

    private final List<Long> population = new ArrayList<>();
    private final List<Long> money = new ArrayList<>();
    private int trips;
    private int punctualTrips;
    private int onTime = NO_TRIPS;
    private int pollution;
    private Rank rank = Rank.HAMLET;

    /** Returns the population on each of the latest evenings. */
    public List<Long> population() {
        return Collections.unmodifiableList(population);
    }

    public List<Long> money() {
        return Collections.unmodifiableList(money);
    }

    /** Returns the highest rank of the evenings that are kept, so that prices don't swing with the population. */
    public Rank rank() {
        return rank;
    }

    long latestPopulation() {
        return population.isEmpty() ? 0 : population.get(population.size() - 1);
    }

    /** Returns a percentage, or {@link #NO_TRIPS}. */
    int onTime() {
        return onTime;
    }

    int pollution() {
        return pollution;
    }

    /** Counts a car's trip; {@code steps} is negative for one that did not arrive. */
    void tripEnded(int steps, int patience) {
        trips++;
        punctualTrips += steps >= 0 && steps <= patience ? 1 : 0;
    }

    /** Counts as late the trips that a home's people could not start today. */
    void tripsMissed(Facility home) {
        trips += home.commutesDue + home.visitsDue + home.today.noJob + home.today.noShop;
    }

    /** Records the day's statistics. It must run before {@link Growth} resets each building's counters. */
    void measure(Town town) {
        Environment environment = town.environment();
        town.land.directory().homes().forEach(this::tripsMissed);
        double breathed = 0;
        double people = 0;
        for (Facility one : town.dayLog.facilities()) {
            breathed += one.share() * one.commutes() * environment.pollution(one.lot);
            people += one.share() * one.commutes();
        }
        onTime = trips == 0 ? NO_TRIPS : (int) (100L * punctualTrips / trips);
        pollution = people == 0 ? 0 : (int) (breathed / people);
        trips = 0;
        punctualTrips = 0;
    }

    void addDay(long people, long balance) {
        population.add(people);
        money.add(balance);
        if (population.size() > DAYS_KEPT) {
            population.remove(0);
            money.remove(0);
        }
        rank = Rank.of(Collections.max(population));
    }

    void write(DataOutput out) throws IOException {
        for (int value : new int[] {trips, punctualTrips, onTime, pollution, population.size()}) {
            out.writeInt(value);
        }
        for (int day = 0; day < population.size(); day++) {
            out.writeLong(population.get(day));
            out.writeLong(money.get(day));
        }
    }

    void read(DataInput in) throws IOException {
        trips = in.readInt();
        punctualTrips = in.readInt();
        onTime = in.readInt();
        pollution = in.readInt();
        for (int left = in.readInt(); left > 0; left--) {
            addDay(in.readLong(), in.readLong());
        }
    }
}
