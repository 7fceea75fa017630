package dev.parlour.simcity.internal.town;

import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.LotSets;
import dev.parlour.simcity.internal.traffic.Trip;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.SolidItem;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Serializes a town. Saves contain this format, so a change needs a new version and this one must stay readable. */
public final class TownCodec {
    /**
     * The named sections that follow the data of version 1, in the order in which they are written. A town that was
     * stored without a section keeps that section's defaults.
     */
    private static final List<String> SECTIONS = List.of(
            "day", "earnings", "water", "win", "freight", "contracts", "local", "labels", "turns", "parked", "layout");

    private TownCodec() {}

    private static void writeSection(String name, Town town, DataOutput out) throws IOException {
        switch (name) {
            case "day" -> town.dayLog.write(out);
            case "earnings" -> town.treasury.writeEarnings(out);
            case "water" -> LotSets.write(town.land.water(), out);
            case "win" -> town.scenario.writeWin(out);
            case "freight" -> town.airline.writeFlown(out);
            case "contracts" -> town.contracts.write(out);
            case "local" -> town.localTrips.write(out);
            case "labels" -> town.land.labels.write(out);
            case "turns" -> town.traffic.writeTurns(out);
            case "parked" -> town.dispatcher.parked.write(out);
            case "layout" -> town.traffic.layout.write(out);
            default -> throw new IllegalArgumentException("A town has no section " + name + ".");
        }
    }

    private static void readSection(String name, Town town, DataInput in) throws IOException {
        Grid grid = town.land.grid;
        switch (name) {
            case "day" -> town.dayLog.read(in);
            case "earnings" -> town.treasury.readEarnings(in);
            case "water" -> town.land.water().or(LotSets.read(in, grid.size()));
            case "win" -> town.scenario.readWin(in);
            case "freight" -> town.airline.readFlown(in);
            case "contracts" -> town.contracts.read(in);
            case "local" -> town.localTrips.read(in);
            case "labels" -> town.land.labels.read(in);
            case "turns" -> town.traffic.readTurns(in);
            case "parked" -> town.dispatcher.parked.read(in, grid);
            case "layout" -> town.traffic.layout.read(in, grid);
            default -> throw new IOException("A town has no section " + name + ".");
        }
    }

    public static void write(Town town, DataOutput out) throws IOException {
        write(town.space, out);
        out.writeLong(town.dice.state());
        out.writeUTF(town.status.name());
        out.writeInt(town.daysHeld);
        town.scenario.write(out);
        town.treasury.write(out);
        town.stats.write(out);
        out.write(Arrays.copyOf(town.land.roads().toByteArray(), roadBytes(town)));
        out.writeInt(town.land.all().size());
        for (Facility one : town.land.all()) {
            out.writeUTF(one.use.name());
            out.writeInt(one.lot);
            out.writeInt(one.itemId);
            one.write(out);
        }
        town.airline.write(out);
        town.traffic.write(out);
        out.writeInt(SECTIONS.size());
        for (String name : SECTIONS) {
            out.writeUTF(name);
            writeSection(name, town, out);
        }
    }

    /** Deserializes a town, and validates every item again. Invalid data may cause any exception. */
    public static Town read(DataInput in, int version) throws IOException {
        Town town = new Town(readSpace(in), 0, 0);
        town.dice = Dice.of(in.readLong());
        town.status = Status.valueOf(in.readUTF());
        town.daysHeld = in.readInt();
        town.scenario.read(in);
        town.treasury.read(in);
        town.stats.read(in);
        byte[] roads = new byte[roadBytes(town)];
        in.readFully(roads);
        Grid grid = town.land.grid;
        BitSet.valueOf(roads).stream().map(grid::checked).forEach(town.construction::pave);
        for (int left = in.readInt(); left > 0; left--) {
            town.land
                    .add(LandUse.valueOf(in.readUTF()), grid.checked(in.readInt()), in.readInt())
                    .read(in);
        }
        town.airline.read(in);
        town.traffic.read(in);
        for (int left = version > 1 ? in.readInt() : 0; left > 0; left--) {
            readSection(in.readUTF(), town, in);
        }
        // Where buildings front follows from the water and the avenues too.
        town.land.changed();
        town.traffic.forEachVehicle((trip, lot, heading, lane) -> check(trip, grid));
        return town;
    }

    private static void check(Trip trip, Grid grid) {
        Trip.Errand errand = trip.errand();
        grid.checked(errand.sender());
        grid.checked(errand.receiver());
        if (trip.number() < 1 || errand.purpose() < 0 || errand.purpose() > TripDispatcher.EMPTY_TRUCK) {
            throw new IllegalArgumentException("Trip " + trip.number() + " is none that a town makes.");
        }
    }

    private static int roadBytes(Town town) {
        return town.land.grid.size() / Byte.SIZE + 1;
    }

    private static void write(GameSpace space, DataOutput out) throws IOException {
        write(out, space.size().width(), space.size().depth(), space.size().height());
        out.writeInt(space.nextId());
        out.writeInt(space.items().size());
        // Vehicles come last, so that their roads are there when they are read.
        for (boolean vehicles : List.of(false, true)) {
            for (Item item : space.items().values()) {
                if (item.getKind().isVehicle() == vehicles) {
                    write(item, out);
                }
            }
        }
    }

    private static void write(Item item, DataOutput out) throws IOException {
        out.writeInt(item.getId());
        out.writeUTF(item.getKind().name());
        write(out, item.getPosition().x(), item.getPosition().y());
        write(out, item.getSize().width(), item.getSize().depth());
        if (item instanceof SolidItem solid) {
            write(out, solid.getPosition().z(), solid.getSize().height());
        }
        out.writeLong(item.getCost());
    }

    private static void write(DataOutput out, double... lengths) throws IOException {
        for (double length : lengths) {
            out.writeDouble(length);
        }
    }

    private static GameSpace readSpace(DataInput in) throws IOException {
        GameSpace space = new GameSpace(new SolidSize(in.readDouble(), in.readDouble(), in.readDouble()), in.readInt());
        for (int left = in.readInt(); left > 0; left--) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            int id = in.readInt();
            Kind kind = Kind.valueOf(in.readUTF());
            FlatPosition at = new FlatPosition(in.readDouble(), in.readDouble());
            FlatSize size = new FlatSize(in.readDouble(), in.readDouble());
            Item item = kind.isFlat()
                    ? kind.create(at, size)
                    : kind.create(
                            new SolidPosition(at.x(), at.y(), in.readDouble()),
                            new SolidSize(size.width(), size.depth(), in.readDouble()));
            item.setCost(in.readLong());
            space.restore(id, item);
        }
        return space;
    }
}
