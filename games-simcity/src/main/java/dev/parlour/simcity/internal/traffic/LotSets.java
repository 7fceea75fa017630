package dev.parlour.simcity.internal.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import java.util.Objects;

/** Serializes a set of lots. */
public final class LotSets {

    private LotSets() {}

    public static void write(BitSet lots, DataOutput out) throws IOException {
        byte[] bytes = lots.toByteArray();
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** Reads a set whose members are all below {@code size}. */
    public static BitSet read(DataInput in, int size) throws IOException {
        byte[] bytes = new byte[Objects.checkIndex(in.readInt(), size / Byte.SIZE + 2)];
        in.readFully(bytes);
        BitSet lots = BitSet.valueOf(bytes);
        Objects.checkIndex(lots.length(), size + 1);
        return lots;
    }
}
