package dev.parlour.simcity.internal.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** One journey. What changes at every step is in the arrays of {@link Fleet}; this is the rest. */
public final class Trip {
    final long number;
    final int goal;
    final long began;
    private final int purpose;
    private final int sender;
    private final int receiver;
    char[] route;
    int nextLeg;
    int detours;

    Trip(long number, int goal, long began, Errand errand, char[] route) {
        this.number = number;
        this.goal = goal;
        this.began = began;
        this.purpose = errand.purpose();
        this.sender = errand.sender();
        this.receiver = errand.receiver();
        this.route = route;
    }

    /** What a trip is for, in numbers that mean something only to whoever starts it. */
    public record Errand(int purpose, int sender, int receiver) {}

    public long number() {
        return number;
    }

    public Errand errand() {
        return new Errand(purpose, sender, receiver);
    }

    /** Writes only the part of the route that is still to be driven. */
    void write(DataOutput out) throws IOException {
        out.writeLong(number);
        out.writeInt(goal);
        out.writeLong(began);
        out.writeByte(purpose);
        out.writeInt(sender);
        out.writeInt(receiver);
        out.writeByte(detours);
        out.writeInt(route.length - nextLeg);
        for (int leg = nextLeg; leg < route.length; leg++) {
            out.writeChar(route[leg]);
        }
    }

    static Trip read(DataInput in, Grid grid) throws IOException {
        long number = in.readLong();
        int goal = grid.checked(in.readInt());
        long began = in.readLong();
        Errand errand = new Errand(in.readByte(), in.readInt(), in.readInt());
        int detours = in.readByte();
        int legs = in.readInt();
        if (legs > grid.size()) {
            throw new IOException("A route is longer than the land allows.");
        }
        Trip trip = new Trip(number, goal, began, errand, new char[legs]);
        trip.detours = detours;
        for (int leg = 0; leg < legs; leg++) {
            trip.route[leg] = in.readChar();
        }
        return trip;
    }
}
