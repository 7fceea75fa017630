package dev.parlour.simcity.internal.town;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Records the buildings and the tax rate over the day, so that the evening evaluates the whole day and not its last
 * instant. Before the evening, each figure is what it will be if nothing more changes.
 */
final class DayLog {
    private final Town town;
    private final List<Facility> demolished = new ArrayList<>();

    /** The sums of the tax over the seconds of each of the days before. */
    private final List<Integer> earlierTax = new ArrayList<>();

    private int seconds;
    private int taxSum;
    private long upkeepSum;

    /** The land's upkeep, cached until the next edit, because it is too slow to add up every second. */
    private long upkeep;

    private int upkeepEdits = -1;

    DayLog(Town town) {
        this.town = town;
    }

    /** Notes the second that is about to pass. */
    void step() {
        if (upkeepEdits != town.land.edits()) {
            upkeepEdits = town.land.edits();
            upkeep = town.land.upkeep();
        }
        seconds++;
        taxSum += town.treasury.tax();
        upkeepSum += upkeep;
    }

    void built(Facility one) {
        one.standsFrom = timeOfDay();
    }

    void demolished(Facility one) {
        one.standsUntil = timeOfDay();
        if (one.standsUntil > one.standsFrom) {
            demolished.add(one);
        }
        town.stats.tripsMissed(one);
    }

    /** Returns all that has stood today. Each counts by its {@link Facility#share}. */
    List<Facility> facilities() {
        List<Facility> all = new ArrayList<>(town.land.all());
        all.addAll(demolished);
        return all;
    }

    Census census() {
        return Census.overDay(facilities());
    }

    /** Returns the day's mean tax. */
    double tax() {
        return (double) wholeTaxSum() / Town.DAY;
    }

    /**
     * Returns the mean tax that land values follow. It spans as many days as a home takes to shrink, or else one cheap
     * day in so many would keep every home tall.
     */
    double recentTax() {
        int sum = wholeTaxSum() + earlierTax.stream().mapToInt(day -> day).sum();
        return (double) sum / (Town.DAY * (earlierTax.size() + 1));
    }

    long upkeep() {
        return (upkeepSum + town.land.upkeep() * (Town.DAY - seconds)) / Town.DAY;
    }

    void startDay() {
        earlierTax.add(wholeTaxSum());
        if (earlierTax.size() == Growth.BAD_DAYS) {
            earlierTax.remove(0);
        }
        town.land.all().forEach(one -> one.standsFrom = 0);
        demolished.clear();
        seconds = 0;
        taxSum = 0;
        upkeepSum = 0;
    }

    private int wholeTaxSum() {
        return taxSum + town.treasury.tax() * (Town.DAY - seconds);
    }

    private int timeOfDay() {
        return (int) (town.traffic.now() % Town.DAY);
    }

    void write(DataOutput out) throws IOException {
        out.writeByte(seconds);
        out.writeInt(taxSum);
        out.writeLong(upkeepSum);
        out.writeByte(earlierTax.size());
        for (int day : earlierTax) {
            out.writeInt(day);
        }
        out.writeInt(demolished.size());
        for (Facility one : demolished) {
            out.writeUTF(one.use.name());
            out.writeInt(one.lot);
            out.write(new byte[] {(byte) one.level, (byte) one.standsFrom, (byte) one.standsUntil});
        }
        for (Facility one : town.land.all()) {
            out.writeByte(one.standsFrom);
        }
    }

    void read(DataInput in) throws IOException {
        seconds = in.readByte();
        taxSum = in.readInt();
        upkeepSum = in.readLong();
        for (int left = in.readByte(); left > 0; left--) {
            earlierTax.add(in.readInt());
        }
        for (int left = in.readInt(); left > 0; left--) {
            LandUse use = LandUse.valueOf(in.readUTF());
            int lot = town.land.grid.checked(in.readInt());
            Facility one = new Facility(use, lot, town.land.grid.column(lot), town.land.grid.row(lot), 0);
            one.level = in.readByte();
            one.standsFrom = in.readByte();
            one.standsUntil = in.readByte();
            demolished.add(one);
        }
        for (Facility one : town.land.all()) {
            one.standsFrom = in.readByte();
        }
    }
}
