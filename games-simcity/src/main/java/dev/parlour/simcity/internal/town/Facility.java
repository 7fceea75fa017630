package dev.parlour.simcity.internal.town;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A home, shop, factory, park or airport, and how its day is going. */
public final class Facility {
    static final int PEOPLE_PER_LEVEL = 8;
    static final int VISITS_PER_LEVEL = 4;

    /** A building's trip counters for one day. */
    static final class Day {
        /** Jobs, and a shop's visits, that someone has set out for. */
        int jobsTaken;

        int visitsTaken;
        int workers;
        int customers;
        int shipped;
        int noJob;
        int noShop;
        int trips;
        int tripSteps;

        /** Trips that were cancelled, or that never got onto the road. */
        int lost;

        void write(DataOutput out) throws IOException {
            int[] counts = {jobsTaken, visitsTaken, workers, customers, shipped, noJob, noShop, trips, tripSteps, lost};
            for (int count : counts) {
                out.writeInt(count);
            }
        }

        static Day read(DataInput in) throws IOException {
            Day day = new Day();
            day.jobsTaken = in.readInt();
            day.visitsTaken = in.readInt();
            day.workers = in.readInt();
            day.customers = in.readInt();
            day.shipped = in.readInt();
            day.noJob = in.readInt();
            day.noShop = in.readInt();
            day.trips = in.readInt();
            day.tripSteps = in.readInt();
            day.lost = in.readInt();
            return day;
        }
    }

    public final LandUse use;
    final int lot;
    public final int itemId;

    /** These three follow from the land. The access road is the lot that its trips use, or -1. */
    final int column;

    final int row;
    int accessRoad = -1;

    /** 0 is empty. */
    int level;

    /** Good days in a row, or bad ones if negative. */
    int streak;

    /** A shop's goods, a factory's days of work done, or an airport's truckloads. */
    int stock;

    /** Trucks on their way here. */
    int expected;

    /** The seconds of today between which it stands. */
    int standsFrom;

    int standsUntil = Town.DAY;
    int commutesDue;
    int visitsDue;
    Need need = Need.NEW;
    Day today = new Day();
    Day yesterday = new Day();

    Facility(LandUse use, int lot, int column, int row, int itemId) {
        this.use = use;
        this.lot = lot;
        this.column = column;
        this.row = row;
        this.itemId = itemId;
    }

    public int level() {
        return level;
    }

    LotArea area() {
        return LotArea.of(use, column, row);
    }

    /** Returns the part of today that it stands for, from 0 to 1. */
    double share() {
        return (double) (standsUntil - standsFrom) / Town.DAY;
    }

    /** Returns a whole day's effect, cut down to its share of today. */
    int forToday(int effect) {
        return (int) Math.round(effect * share());
    }

    int jobs() {
        return use.jobsPerLevel * level;
    }

    /** Returns a home's cars to work in a day. */
    int commutes() {
        return use == LandUse.HOME ? level : 0;
    }

    /** Returns a home's cars to the shops in a day. */
    int visits() {
        return (commutes() + 1) / 2;
    }

    /** Returns the customers that a shop can serve in a day. */
    int customerCapacity() {
        return use == LandUse.SHOP ? VISITS_PER_LEVEL * level : 0;
    }

    void write(DataOutput out) throws IOException {
        for (int value : new int[] {level, streak, stock, expected, commutesDue, visitsDue}) {
            out.writeInt(value);
        }
        out.writeUTF(need.name());
        today.write(out);
        yesterday.write(out);
    }

    void read(DataInput in) throws IOException {
        level = in.readInt();
        streak = in.readInt();
        stock = in.readInt();
        expected = in.readInt();
        commutesDue = in.readInt();
        visitsDue = in.readInt();
        need = Need.valueOf(in.readUTF());
        today = Day.read(in);
        yesterday = Day.read(in);
    }
}
