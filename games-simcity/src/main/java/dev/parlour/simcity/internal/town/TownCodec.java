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

/** A town as bytes. Saves hold this form for good: any change to it needs a new version, and this one kept. */
public final class TownCodec {
    private interface Writer {
        void write(DataOutput out) throws IOException;
    }

    private interface Reader {
        void read(DataInput in) throws IOException;
    }

    /** A named part after those of version 1. A town that was stored without it keeps that part's defaults. */
    private record Section(String name, Writer writer, Reader reader) {}

    private TownCodec() {}

    private static List<Section> sections(Town town) {
        Land land = town.land;
        return List.of(
                new Section("day", town.dayLog::write, town.dayLog::read),
                new Section("earnings", town.treasury::writeEarnings, town.treasury::readEarnings),
                new Section(
                        "water",
                        out -> LotSets.write(land.water(), out),
                        in -> land.water().or(LotSets.read(in, land.grid.size()))),
                new Section("win", town.scenario::writeWin, town.scenario::readWin),
                new Section("freight", town.airline::writeFlown, town.airline::readFlown),
                new Section("contracts", town.contracts::write, town.contracts::read),
                new Section("local", town.localTrips::write, town.localTrips::read),
                new Section("labels", land.labels::write, land.labels::read),
                new Section("turns", town.traffic::writeTurns, town.traffic::readTurns),
                new Section("parked", town.dispatcher.parked::write, in -> town.dispatcher.parked.read(in, land.grid)),
                new Section("layout", town.traffic.layout::write, in -> town.traffic.layout.read(in, land.grid)));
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
        out.writeInt(sections(town).size());
        for (Section section : sections(town)) {
            out.writeUTF(section.name);
            section.writer.write(out);
        }
    }

    /** Reads a town back, putting every item to the rules again. Bytes that are no town may throw anything. */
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
            String name = in.readUTF();
            sections(town).stream()
                    .filter(section -> section.name.equals(name))
                    .findFirst()
                    .orElseThrow()
                    .reader
                    .read(in);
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
