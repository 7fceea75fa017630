package dev.parlour.simcity.internal.town;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * The terms of a contract, which is a job with a deadline and a fee.
 *
 * @param due the last day to finish on
 * @param site the lot of a mill; no other kind uses it
 */
public record Contract(Kind kind, int amount, int due, long fee, LotArea site) {
    /** The share of trips that must be on time for an evening to count. */
    static final int PUNCTUAL = 85;

    /** What is asked for. The label names what its progress counts. */
    public enum Kind {
        FREIGHT("Flown out"),
        MILL("Mill shifts"),
        NEWCOMERS("Newcomers"),
        WATERFRONT("By the water"),
        PUNCTUALITY("Days on time");

        public final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    /** Returns what it costs to accept it and fail. */
    long forfeit() {
        return fee / 4;
    }

    /** Returns the job in a few words. */
    public String title() {
        return switch (kind) {
            case FREIGHT -> "fly " + amount + " loads";
            case MILL -> "staff a far mill";
            case NEWCOMERS -> "house " + amount + " more";
            case WATERFRONT -> amount + " by the water";
            case PUNCTUALITY -> "run on time";
        };
    }

    /** Returns the job and its terms in full. */
    String text() {
        String job = switch (kind) {
            case FREIGHT ->
                "A merchant wants " + amount + " truckloads flown out. An airport gets the goods that no shop wants.";
            case MILL ->
                "A miller gives the town a mill at " + site.corner() + ", and wants " + amount
                        + " shifts worked there. It needs a road, and people take the nearest job.";
            case NEWCOMERS -> "The county wants homes for " + amount + " more people.";
            case WATERFRONT ->
                "A boat club wants " + amount + " more people living within " + WaterView.REACH * LotArea.METRES
                        + " m of water.";
            case PUNCTUALITY -> "The post office wants " + amount + " days with " + PUNCTUAL + "% of trips on time.";
        };
        return job + " It pays " + fee + " if done by day " + due + ", and failing costs " + forfeit() + ".";
    }

    /** Returns the town's figure that this job counts. Progress is how far it has risen since the job was accepted. */
    long level(Town town) {
        return switch (kind) {
            case FREIGHT -> town.airline.flown();
            case NEWCOMERS -> town.dayLog.census().population();
            case WATERFRONT ->
                town.land.directory().homes().stream()
                        .filter(home -> town.land.waterView.value(home.lot) > 0)
                        .mapToLong(home -> home.forToday(home.level * Facility.PEOPLE_PER_LEVEL))
                        .sum();
            case MILL, PUNCTUALITY -> 0;
        };
    }

    /** Returns what the day that has just ended adds to a job that is counted by the day. */
    long doneYesterday(Town town) {
        return switch (kind) {
            case MILL ->
                town.land
                        .at(town.land.grid.lot(site.left(), site.top()))
                        .filter(one -> one.use == LandUse.FACTORY)
                        .map(mill -> mill.yesterday.workers)
                        .orElse(0);
            case PUNCTUALITY -> Metric.ONTIME.meets(town, PUNCTUAL) ? 1 : 0;
            case FREIGHT, NEWCOMERS, WATERFRONT -> 0;
        };
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(kind.name());
        out.writeInt(amount);
        out.writeInt(due);
        out.writeLong(fee);
        out.writeInt(site.left());
        out.writeInt(site.top());
    }

    static Contract read(DataInput in) throws IOException {
        return new Contract(
                Kind.valueOf(in.readUTF()),
                in.readInt(),
                in.readInt(),
                in.readLong(),
                LotArea.single(in.readInt(), in.readInt()));
    }
}
